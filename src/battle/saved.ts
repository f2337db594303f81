import type { Team } from '../data/member.js';
import type { ModStamp } from './rule-set.js';

export const SAVE_FORMAT = 1;

/** Plain JSON. It names its fields and content, so it does not depend on how the engine stores them. */
export interface SavedBattle {
  readonly format: number;
  readonly fingerprint: string;
  readonly mods: readonly ModStamp[];
  readonly teams: readonly [Team, Team];
  readonly state: unknown;
  /** Only for a story battle: how it was set up, and what is left in each side's bag. */
  readonly story?: { readonly setup: unknown; readonly bags: unknown };
}
