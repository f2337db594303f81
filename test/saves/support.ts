import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createRules } from '../../src/index.js';

export const rules = createRules();
export const { content } = rules;

export const pathOf = (name: string) => fileURLToPath(new URL(`../fixtures/cartridge-saves/${name}`, import.meta.url));
export const saveOf = (game: string) => new Uint8Array(readFileSync(pathOf(`${game}.sav`)));
export const expectedOf = (game: string) => JSON.parse(readFileSync(pathOf(`${game}.json`), 'utf8'));

/** Offsets in Crystal's file, written out so that the tests do not take them from the layout under test. */
export const CRYSTAL = { party: 0x2865, first: 0x286d, nickname: 0x29cf, badges: 0x23e5, items: 0x2420, box1: 0x4000 };

/** Crystal's save with some bytes written over it, and its first checksum made good. */
export function edited(...edits: [offset: number, ...bytes: number[]][]) {
  const file = saveOf('crystal');
  for (const [offset, ...bytes] of edits) file.set(bytes, offset);
  const sum = file.subarray(0x2009, 0x2b83).reduce((total, byte) => total + byte, 0);
  file.set([sum & 0xff, (sum >> 8) & 0xff], 0x2d0d);
  return file;
}
