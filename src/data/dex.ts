import type { ItemRow, MoveRow, SpeciesRow, TypeRow } from './rows.js';
import type { Row, Table } from './table.js';
import type { Trait } from './traits.js';

/** Type multipliers are whole tenths, so this is "no change". */
export const NEUTRAL = 10;

export interface Matchup {
  readonly tenths: number;
  /** Its place among the attacking type's matchups, which decides how damage is rounded. */
  readonly rank: number;
  readonly liftedByForesight: boolean;
}

export interface Type extends Row, Pick<TypeRow, 'special'> {
  /** @internal Where the two stats that its moves use lie in a form. */
  readonly attackCell: number;
  /** @internal */ readonly defenseCell: number;
  /** By the defending type's number; undefined where the matchup is neutral. */
  readonly against: readonly (Matchup | undefined)[];
}

export interface Move extends Omit<MoveRow, 'type' | 'traits' | 'priority'> {
  readonly type: Type;
  readonly priority: number;
  /** `accuracy` as the game compares it: out of 256, with 255 for a sure hit. */
  readonly accuracyByte: number;
  readonly chanceByte: number;
  /** Its own and its effect's. */
  readonly traits: Readonly<Record<Trait, boolean>>;
  /** @internal Where its command list starts in the program. */
  readonly entry: number;
}

export type Species = SpeciesRow;
export type Item = ItemRow;

/** The content as a battle uses it: linked, so that a turn looks nothing up by name. */
export interface Dex {
  readonly type: Table<Type>;
  readonly move: Table<Move>;
  readonly species: Table<Species>;
  readonly item: Table<Item>;
  readonly struggle: Move;
}
