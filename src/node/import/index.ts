import type { ImportedMod, ImportOptions } from './import-game.js';

export type { ImportedMod, ImportOptions };

/** Writes a data-only mod of what differs between a built game and retail Crystal. If it is refused, nothing is written. */
export async function importGame(file: string, options: ImportOptions): Promise<ImportedMod> {
  // Imported late, so that no other work pays for the retail game's fingerprints.
  return (await import('./import-game.js')).importGame(file, options);
}
