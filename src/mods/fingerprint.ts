import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { ModStamp } from '../battle/rule-set.js';
import type { Mod } from './host.js';

const DIGITS = 16;

function hashOf(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) => (typeof part === 'function' ? String(part) : part));
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, DIGITS);
}

export function stampOf({ id, version, hash, options }: Mod, calls: readonly unknown[]): ModStamp {
  return Object.freeze({
    id,
    ...(version !== undefined && { version }),
    hash: hashOf([hash ?? calls, options ?? null]),
  });
}

export function fingerprintOf(mods: readonly ModStamp[]): string {
  return mods.length === 0 ? 'cartridge' : hashOf(mods.map(({ id, hash }) => [id, hash]));
}
