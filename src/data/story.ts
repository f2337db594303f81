import type { Member, MemberSpec } from './member.js';

/** In the order that the game numbers them: Johto's, then Kanto's. */
// prettier-ignore
export const BADGES = [
  'Zephyr', 'Hive', 'Plain', 'Fog', 'Mineral', 'Storm', 'Glacier', 'Rising',
  'Boulder', 'Cascade', 'Thunder', 'Rainbow', 'Soul', 'Marsh', 'Volcano', 'Earth',
] as const;
export const STYLES = ['shift', 'set'] as const;
export const TIMES_OF_DAY = ['morning', 'day', 'night'] as const;

export type Badge = (typeof BADGES)[number];
export type Style = (typeof STYLES)[number];
export type TimeOfDay = (typeof TIMES_OF_DAY)[number];

/** One of the player's Pokémon, as it is carried from one battle to the next. */
export interface PartyMember extends Member {
  /** As the game last worked them out, so they may lag behind `statExp`. */
  readonly stats: readonly number[];
  /** Its total. */
  readonly exp: number;
  /** It gains half as much experience again, and may disobey. */
  readonly traded: boolean;
  readonly hp: number;
  readonly status: string;
  /** While it sleeps: it wakes, and moves, on the turn that takes this to 0. */
  readonly sleepCounter: number;
  readonly pp: readonly number[];
  /** Each move's full PP. Unlike `ppUps`, it can tell a new move from those that have had PP Ups. */
  readonly maxPp: readonly number[];
  /** For a move that it may learn, the move to forget. With four moves and no entry, it declines. */
  readonly replaces: Readonly<Record<string, string>>;
}

/** What is left out is as in a `MemberSpec`: healthy, and at the start of its level. */
export type PartyMemberSpec = MemberSpec & Partial<Omit<PartyMember, keyof Member>>;

export type Party = readonly PartyMember[];

/** Counts by item name. */
export type Bag = Readonly<Record<string, number>>;
