import type { ContentRow } from './rows.js';

/** One of the copies that the game keeps of its data. Its numbers are offsets in the file. */
export interface SaveCopy {
  readonly options: number;
  /** The two bytes that mark the copy as written. */
  readonly checkValues: readonly [first: number, second: number];
  readonly checksum: number;
  /** Joined, they are the game data, which the checksum covers. */
  readonly blocks: readonly (readonly [start: number, length: number])[];
}

/** The names of rows, by the byte that stands for each in a save. Any other byte means the row with that number. */
export type SaveNumbers = Readonly<Record<string, string>>;

/** Where one game, or a hack of it, keeps things in its save file. */
export interface SaveLayoutRow extends ContentRow {
  /** In the order that the game tries them. */
  readonly copies: readonly SaveCopy[];
  /** This and the next three are offsets in the game data. */
  readonly playerId: number;
  readonly badges: number;
  /** Those of the bag's pockets that list items with their counts. */
  readonly pockets: readonly number[];
  readonly party: number;
  /** Offsets in the file, since boxes have neither a copy nor a checksum. */
  readonly boxes: readonly number[];
  readonly boxSize: number;
  /** The byte that stands for an Egg in a list of species. */
  readonly egg: number;
  readonly species: SaveNumbers;
  readonly moves: SaveNumbers;
  readonly items: SaveNumbers;
}
