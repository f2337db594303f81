import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Gen2Error } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import { MOD_ID } from '../../mods/load-order.js';
import { MANIFEST_FILE } from '../mods/manifest.js';
import { SHIPPED_MODS } from '../mods/shipped.js';
import { type Catalogue, type Entry, entryOf } from './catalogue.js';

export interface ModSelection {
  /** Paths, and ids of shipped or installed mods. */
  readonly mods?: readonly string[];
  /** Whether to add every installed mod that is enabled. */
  readonly installed?: boolean;
}

const identityOf = (folder: string): string => (existsSync(folder) ? realpathSync(folder) : resolve(folder));

/** The first of each set of items that are one folder under several paths. */
function distinct<T extends { readonly folder: string }>(items: readonly T[]): T[] {
  const byIdentity = new Map<string, T>();
  for (const item of items) {
    const identity = identityOf(item.folder);
    if (!byIdentity.has(identity)) byIdentity.set(identity, item);
  }
  return [...byIdentity.values()];
}

/** A word that could be an id is looked for everywhere, and must be found exactly once. */
function folderOfWord(word: string, catalogue: Catalogue): string {
  const places = {
    installed: catalogue.find(word)?.folder,
    shipped: SHIPPED_MODS[word],
    local: existsSync(join(word, MANIFEST_FILE)) ? resolve(word) : undefined,
  };
  const found = distinct(Object.entries(places).flatMap(([kind, folder]) => (folder ? [{ kind, folder }] : [])));
  if (found.length === 1) return found[0]!.folder;
  if (found.length > 1) {
    const meanings = found.map(({ kind, folder }) => `the ${kind} mod ${folder}`).join(' or ');
    throw new Gen2Error('ambiguous_mod', `"${word}" could be ${meanings}. Give the path of the one that you mean.`);
  }
  const advice = suggest(word, [...Object.keys(SHIPPED_MODS), ...catalogue.entries.map(({ id }) => id)]);
  const problem = `"${word}" is not a folder with a ${MANIFEST_FILE}, a shipped mod, or installed in ${catalogue.folder}.`;
  throw new Gen2Error('unknown_mod', problem + advice);
}

/** The named mods come first, in order. Only a mod that was chosen as an installed one brings its dependencies. */
export function selectFolders({ mods = [], installed = false }: ModSelection, catalogue: Catalogue): string[] {
  const chosen: Entry[] = installed ? catalogue.entries.filter(({ id }) => !catalogue.disabled.has(id)) : [];
  const named = mods.map((name) => {
    if (!MOD_ID.test(name)) return entryOf(name, name);
    const folder = folderOfWord(name, catalogue);
    const entry = entryOf(name, folder);
    if (catalogue.find(name)) chosen.push(entry);
    return entry;
  });
  const provided = named.map(({ id }) => id);
  return distinct([...named, ...catalogue.withDependencies(chosen, provided)]).map(({ folder }) => folder);
}
