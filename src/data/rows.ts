import type { Dvs } from './member.js';
import type { Row, Table } from './table.js';
import type { Trait } from './traits.js';

/** Numbers below this are the game's. */
export const FIRST_MOD_NUMBER = 256;
export const MAX_CONTENT_NUMBER = 9999;

export interface TypeRow extends Row {
  /** Its moves use Sp. Atk and Sp. Def. */
  readonly special: boolean;
  /** Multipliers (whole tenths) by defending type. Damage is rounded after each, in this order. */
  readonly attacking: Readonly<Record<string, number>>;
  /** Multipliers by attacking type. They win over the attacker's own `attacking`. */
  readonly defending: Readonly<Record<string, number>>;
  /** Defending types whose multiplier Foresight lifts. */
  readonly foresight: readonly string[];
}

export interface MoveRow extends Row {
  readonly type: string;
  readonly power: number;
  /** Percent. */
  readonly accuracy: number;
  readonly pp: number;
  /** The effect's byte. */
  readonly effect: number;
  /** Percent chance of the side effect. */
  readonly chance: number;
  /** Overrides the effect's priority. 0 is an ordinary move's. */
  readonly priority?: number;
  readonly highCritical: boolean;
  /** Metronome can call it. */
  readonly metronome: boolean;
  readonly traits: readonly Trait[];
}

export interface BaseStats {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  readonly spAttack: number;
  readonly spDefense: number;
}

export interface Evolution {
  readonly into: string;
  readonly by: 'level' | 'item' | 'happiness' | 'trade' | 'stats';
  readonly level?: number;
  readonly item?: string;
  readonly time?: string;
  readonly attack?: string;
}

export interface SpeciesRow extends Row {
  /** One or two. */
  readonly types: readonly string[];
  readonly stats: BaseStats;
  /** 0 is always male, 254 always female, 255 genderless; otherwise about `genderByte / 256` are female. */
  readonly genderByte: number;
  readonly evolutions: readonly Evolution[];
  readonly learnset: readonly (readonly [level: number, move: string])[];
  readonly machines: readonly string[];
}

export interface ItemRow extends Row {
  /** The name of its held effect. */
  readonly held?: string;
  /** The held effect's strength, in the unit that the effect gives it. */
  readonly amount: number;
  /** The type that it boosts. */
  readonly type?: string;
  /** The only species that it works for; empty for any. */
  readonly holders: readonly string[];
}

export interface TrainerMember {
  readonly species: string;
  readonly level: number;
  readonly item?: string;
  readonly moves: readonly string[];
  readonly dvs: Dvs;
}

export interface TrainerRow extends Row {
  readonly class: string;
  readonly party: readonly TrainerMember[];
}

export interface RowOf {
  type: TypeRow;
  move: MoveRow;
  species: SpeciesRow;
  item: ItemRow;
  trainer: TrainerRow;
}

export type ContentKind = keyof RowOf;

/** All the content of a rule set, deeply frozen. References between rows are exact names. */
export type Content = { readonly [Kind in ContentKind]: Table<RowOf[Kind]> };
