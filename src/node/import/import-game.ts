import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { inContext } from '../../data/errors.js';
import type { Omission } from '../../data/omissions.js';
import type { ContentKind } from '../../data/rows.js';
import { createRules } from '../../index.js';
import { MEGABYTE, readBytes, readText } from '../files.js';
import { type ModData, parseData, registerData } from '../mods/data.js';
import { ImportFolder } from './folder.js';
import { openGame } from './open.js';
import { readGame } from './read-game.js';

const MAX_GAME_SIZE = 8 * MEGABYTE;
const MAX_SYMBOLS_SIZE = 16 * MEGABYTE;

export interface ImportOptions {
  /** The mod's folder. It is made if need be, and may hold an earlier import. */
  readonly out: string;
  /** The symbol file. The default is the one beside the game under its name, if there is one. */
  readonly sym?: string | undefined;
}

export interface ImportedMod {
  readonly id: string;
  readonly folder: string;
  /** The symbol file that was read, or null for a game with the retail layout. */
  readonly symbols: string | null;
  /** How many rows of each kind it changes and adds, and effects likewise. Kinds with neither are left out. */
  readonly counts: Readonly<
    Partial<Record<ContentKind | 'effect', { readonly changed: number; readonly added: number }>>
  >;
  readonly omissions: readonly Omission[];
  /** The folder of a mod that holds the import that this one replaced, if they differ. */
  readonly previous: string | null;
}

function countsOf({ content = {}, patches = {}, effects = [], omissions = [] }: ModData): ImportedMod['counts'] {
  const kinds = new Set([...Object.keys(patches), ...Object.keys(content)] as ContentKind[]);
  const rows = [...kinds].map((kind) => [
    kind,
    { changed: Object.keys(patches[kind] ?? {}).length, added: content[kind]?.length ?? 0 },
  ]);
  const carried = effects.filter(({ name }) => !omissions.some((it) => it.kind === 'effect' && it.name === name));
  const retail = createRules().effects;
  const changed = carried.filter(({ name }) => retail.some((it) => it.name === name)).length;
  return Object.fromEntries(
    carried.length > 0 ? [...rows, ['effect', { changed, added: carried.length - changed }]] : rows,
  );
}

export function importGame(file: string, { out, sym }: ImportOptions): ImportedMod {
  const rom = readBytes(file, MAX_GAME_SIZE);
  const beside = format({ ...parse(file), base: '', ext: '.sym' });
  const symbols = sym ?? (beside !== file && existsSync(beside) ? beside : null);
  const symbolText = symbols === null ? undefined : readText(symbols, MAX_SYMBOLS_SIZE);
  const folder = new ImportFolder(out, file);
  const { id } = folder.manifest;
  const data = inContext(`Cannot import ${file}`, () => {
    const read = readGame(openGame(rom, symbolText));
    // As it will be loaded, so that no mod is written that would then be refused.
    const parsed = parseData(id, ImportFolder.format(read), 'what it holds');
    createRules({ mods: [{ id, hash: '', register: (host) => registerData(host, parsed) }] });
    return read;
  });
  const previous = folder.write(data) ?? null;
  return { id, folder: out, symbols, counts: countsOf(data), omissions: data.omissions ?? [], previous };
}
