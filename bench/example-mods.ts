import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createRules, type Mod, type Rules } from 'gen2vm';
import { loadMod } from 'gen2vm/node';

/** The folders of the example mods in the checkout that the process runs in. */
export const exampleMods = (): string[] => readdirSync('examples/mods').map((name) => resolve('examples/mods', name));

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
