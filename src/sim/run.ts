import type { Rules } from '../mods/rules.js';
import type { Sheet, Tally } from './tally.js';

/** Plays a run's battles under one rule set, and holds what it counted in the last. */
export interface Referee {
  play(index: number): void;
  record(sheet: Sheet): void;
  /** Turns its counts into their differences from another's. */
  subtract(other: this): void;
}

/** Many battles, of which each follows from its index. It is all that threads and the queue know of what they play. */
export interface Run<Results = unknown> {
  /** The run's own rules, then any that they are compared with. */
  readonly arenas: readonly { readonly rules: Rules }[];
  readonly seed: string;
  readonly battles: number;
  /** Each battle adds one card of this width to one of this many rows of a sheet's `matchups`. */
  readonly cards: { readonly rows: number; readonly width: number };
  /** `first` is the first battle that it will be asked to play. */
  referee(arena: number, first: number): Referee;
  summarize(tally: Tally): Results;
}
