import type { Gender } from '../data/dvs.js';
import type { ShownStatus } from '../events/types.js';
import type { Result, SideIndex, Stage, Weather } from '../state/declarations.js';
import type { Memory } from './memory.js';

/** The conditions in force, by name: the count where both players can keep it, and otherwise 1. */
export type Conditions = Readonly<Record<string, number>>;

interface SeenPokemon {
  readonly species: string;
  readonly name: string;
  readonly level: number;
  readonly gender: Gender;
  /** Rounded up, but 100 only at full HP. */
  readonly hpPercent: number;
  readonly status: ShownStatus;
  readonly conditions: Conditions;
  /** Only under rules that have abilities. A foe's is null until it has acted. */
  readonly ability?: string | null;
}

export interface OwnPokemon extends SeenPokemon {
  readonly hp: number;
  readonly maxHp: number;
  readonly item: string | null;
  readonly moves: readonly string[];
  readonly pp: readonly number[];
  /** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def, before stages and status. */
  readonly stats: readonly number[];
}

export interface FoePokemon extends SeenPokemon {
  readonly itemSeen: boolean;
  /** Null until it has been seen, and again once it is gone. */
  readonly item: string | null;
  /** Those that it has shown, in alphabetical order. */
  readonly moves: readonly string[];
  readonly ppSpent: readonly number[];
}

export interface FoeActive {
  /** Its place in the party. */
  readonly slot: number;
  /** What it is now, which a move can change. */
  readonly species: string;
  readonly types: readonly string[];
  readonly lastMove: string | null;
  readonly stages: Readonly<Record<Stage, number>>;
  readonly conditions: Conditions;
}

export interface OwnActive extends FoeActive {
  /** The menu that choices 0 to 3 pick from, which a move can change. */
  readonly moves: readonly string[];
  readonly pp: readonly number[];
}

export interface ObservedSide<Active, Member> {
  readonly active: Active;
  readonly party: readonly Member[];
  readonly conditions: Conditions;
}

/** What one player knows of a battle, as plain JSON. */
export interface Observation {
  readonly side: SideIndex;
  readonly turn: number;
  readonly next: 'turn' | 'switch' | 'shift' | 'end';
  readonly result: Result | null;
  /** One entry for each of the 12 choices: 1 where it is legal now. */
  readonly mask: readonly (0 | 1)[];
  readonly weather: Weather;
  readonly weatherTurns: number;
  readonly conditions: Conditions;
  readonly own: ObservedSide<OwnActive, OwnPokemon>;
  /** A party member is null until it has been sent out. */
  readonly foe: ObservedSide<FoeActive, FoePokemon | null>;
  readonly memory: Memory;
}
