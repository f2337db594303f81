import type { AbilityRow, Category, ContentRow, ItemRow, MoveRow, SpeciesRow, TypeRow } from './rows.js';
import type { Table } from './table.js';
import type { Trait } from './traits.js';

/** Type multipliers are whole tenths, so this is "no change". */
export const NEUTRAL = 10;

export interface Matchup {
  readonly tenths: number;
  /** Its place among the attacking type's matchups, which decides how damage is rounded. */
  readonly rank: number;
  readonly liftedByForesight: boolean;
}

export const NO_MATCHUP: Matchup = Object.freeze({ tenths: NEUTRAL, rank: 2 ** 29, liftedByForesight: false });

export const columnOf = ({ number }: Pick<Type, 'number'>): number => number + 1;

export const matchupIn = (attack: Type, column: number): Matchup => attack.against[column] ?? NO_MATCHUP;

/** What the chart says of an attack against one type. */
export const matchupOf = (attack: Type, defending: Type): Matchup => matchupIn(attack, columnOf(defending));

export interface Type extends ContentRow, Pick<TypeRow, 'special'> {
  /** The name that it was defined under. A rule that singles out a type asks for this, since a mod may rename it. */
  readonly originalName: string;
  /** That of its moves which state none. */
  readonly category: Category;
  /** @internal By `columnOf` the defending type. Column 0 is that of no type. */
  readonly against: readonly (Matchup | undefined)[];
}

export interface Move extends Omit<MoveRow, 'type' | 'traits' | 'priority'> {
  /** As a type's. */
  readonly originalName: string;
  readonly type: Type;
  /** The one that it states, or else its type's. */
  readonly category: Category;
  /** Where a move's type varies, as Hidden Power's does, this wins over that type's category. */
  readonly statedCategory: Category | undefined;
  /** It has power, or deals damage with none, as Bide does. Any other is a status move. */
  readonly isAttack: boolean;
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
export type Ability = AbilityRow;

/** The content as a battle uses it: linked, so that a turn looks nothing up by name. */
export interface Dex {
  readonly type: Table<Type>;
  readonly move: Table<Move>;
  readonly species: Table<Species>;
  readonly item: Table<Item>;
  readonly ability: Table<Ability>;
  readonly struggle: Move;
}
