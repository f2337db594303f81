import type { Dvs, Member, MemberSpec } from './member.js';
import type { TrainerClassRow } from './rows.js';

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

/** A trainer that is in no table. What it leaves out is as for the class "Trainer". */
export interface TrainerSpec extends Partial<
  Pick<TrainerClassRow, 'ai' | 'switching' | 'itemUse' | 'items' | 'leader'>
> {
  readonly name?: string;
  readonly party: readonly MemberSpec[];
}

export interface WildSpec {
  readonly species: string;
  readonly level: number;
  /** Without them, it knows its level-up moves. */
  readonly moves?: readonly string[];
  /** Without them, they are drawn from the seed. */
  readonly dvs?: Dvs;
  /** `''` for none. Without it, one of its species' `wildItems` may be drawn from the seed. */
  readonly item?: string;
  /** It was hooked with a rod, which the Lure Ball needs. */
  readonly fishing?: boolean;
  /** It bars running, Roar and Teleport. */
  readonly inescapable?: boolean;
}

/** Who fights, and under what terms. It is plain JSON. */
export interface StorySetup {
  readonly party: readonly PartyMemberSpec[];
  /** `Whitney`, `Joey#3`, or one of your own. Give this or `wild`. */
  readonly trainer?: string | TrainerSpec;
  readonly wild?: WildSpec;
  /** None by default. */
  readonly badges?: readonly Badge[];
  /** `shift`, the default, offers a free switch when the trainer replaces a fainted Pokémon. */
  readonly style?: Style;
  /** `day` by default. */
  readonly timeOfDay?: TimeOfDay;
  readonly bag?: Bag;
}
