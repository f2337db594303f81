import { createRules, type Rules } from '../../index.js';

/** The rules with the mods in these folders, or shipped under these ids. A mod that fails is an error. */
export async function loadRules(folders: readonly string[]): Promise<Rules> {
  if (folders.length === 0) return createRules();
  // Imported late, so that a run with no mods does not pay for the loader.
  const { loadMod } = await import('./load.js');
  return createRules({ mods: await Promise.all(folders.map(loadMod)) });
}
