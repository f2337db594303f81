import type { Member } from 'gen2vm';

/** Copies and forks are taken of battles that have gone on this long. */
export const MID_BATTLE_TURNS = 10;
export const PLAYOUT_TURNS = 4;

export type Job = 'turns' | 'watchedTurns' | 'protocol' | 'playout' | 'copyFrom' | 'clone' | 'createBattle';

/** What both engines are told to do. */
export interface Task {
  readonly job: Job;
  readonly pairings: readonly (readonly [readonly Member[], readonly Member[]])[];
  /** The teams need the example mods. */
  readonly modded?: boolean;
}

export interface Hit {
  readonly attacker: string;
  readonly defender: string;
  readonly move: string;
}

/** What both damage calculators are told to do. Each gets its own objects ready made, and keeps no answer. */
export interface OddsTask {
  readonly job: 'range' | 'rolls';
  readonly hits: readonly Hit[];
}
