import type { Properties } from './properties.js';

export const MAX_PARTY = 6;
export const MAX_MOVES = 4;
export const MOVE_SLOTS = [0, 1, 2, 3];
export const MAX_LEVEL = 100;
export const MAX_DV = 15;
export const MAX_HAPPINESS = 255;
export const MAX_PP_UPS = 3;
export const MAX_STAT_EXP = 65535;
export const MAX_NICKNAME_LENGTH = 32;
/** The `ability` of a member that goes without, though its species has one. */
export const NO_ABILITY = 'No Ability';

export interface Dvs {
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  readonly special: number;
}

/** One Pokémon of a team, checked and frozen, with its names spelt as the rules spell them. */
export interface Member {
  readonly species: string;
  readonly nickname?: string;
  readonly level: number;
  readonly item?: string;
  /** Only under rules that have abilities. It may be `NO_ABILITY`, which names no row. */
  readonly ability?: string;
  readonly moves: readonly string[];
  readonly dvs: Dvs;
  /** HP, Attack, Defense, Speed, Special. */
  readonly statExp: readonly number[];
  readonly happiness: number;
  /** On each of its moves, or the fewest where they differ. */
  readonly ppUps: number;
  /** For each move, only where they differ. */
  readonly movePpUps?: readonly number[];
  /** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. They are its `storedStats` or else computed, never taken as given. */
  readonly stats: readonly number[];
  /** Stats as the game last worked them out, where they are not what its DVs and stat experience give. */
  readonly storedStats?: readonly number[];
  /** Only under rules that declare a property on members. */
  readonly properties?: Properties;
}

/** A member as a program writes it. What it leaves out has the same default as in a team file. */
export type MemberSpec = Pick<Member, 'species' | 'moves'> &
  Partial<Omit<Member, 'dvs'>> & { readonly dvs?: Partial<Dvs> };

export type Team = readonly Member[];

export function maxPp(basePp: number, ppUps: number): number {
  return basePp + ppUps * Math.min(7, Math.floor(basePp / 5));
}

export function ppUpsOf({ ppUps, movePpUps }: Member, slot: number): number {
  return movePpUps?.[slot] ?? ppUps;
}
