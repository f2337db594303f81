import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRules, type Mod, type Rules } from 'gen2vm';
import { loadMod } from 'gen2vm/node';

/** A mod's folder in the checkout that the process runs in. */
export const exampleMod = (name: string): string => resolve('examples/mods', name);

/** The mods that add to the game. `modern` changes every battle, so it is measured apart. */
export const exampleMods = (): string[] =>
  readdirSync('examples/mods')
    .filter((name) => name !== 'modern')
    .map(exampleMod);

function withoutSubscribers(mod: Mod): Mod {
  return {
    ...mod,
    register: (host) => mod.register(Object.create(host, { subscribe: { value() {} } }) as typeof host),
  };
}

/** Subscribers are left out, since the cost of events is measured apart. */
export async function rulesUnder(folders: readonly string[]): Promise<Rules> {
  return createRules({ mods: (await Promise.all(folders.map((folder) => loadMod(folder)))).map(withoutSubscribers) });
}
