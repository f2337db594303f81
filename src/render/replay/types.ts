import type { ModStamp } from '../../battle/rule-set.js';
import type { Team } from '../../data/member.js';
import type { StorySetup } from '../../data/story.js';
import type { BattleEvent } from '../../events/types.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Portrayals } from '../portrayals/types.js';
import type { Players } from '../words.js';

export const REPLAY_KIND = 'gen2vm replay';
export const REPLAY_FORMAT = 1;

export interface TracedRoll {
  readonly name: string;
  /** Such as `17/256`, `217 to 255` or `1 of 5`. */
  readonly odds: string;
  readonly outcome: string | number | boolean;
}

export interface TracedCommand {
  /** With its operands. */
  readonly command: string;
  /** `turn.damage` once it had run. */
  readonly damage: number;
  readonly rolls?: readonly TracedRoll[];
}

interface Traced {
  /** How many of the replay's events had happened by its end. */
  readonly after: number;
  readonly side: SideIndex;
}

/** One run through a move's list. A move that it calls gets one of its own. */
export interface TracedMove extends Traced {
  /** How many had happened when it began. */
  readonly from: number;
  readonly move: string;
  readonly commands: readonly TracedCommand[];
}

/** A roll outside any list, such as a speed tie or full paralysis. */
export interface LooseRoll extends Traced {
  readonly roll: TracedRoll;
}

export type TraceEntry = TracedMove | LooseRoll;

/** Plain, frozen JSON. The events are enough to show it; the rest is there to play it again. */
export interface Replay {
  readonly kind: typeof REPLAY_KIND;
  readonly format: number;
  readonly fingerprint: string;
  readonly mods: readonly ModStamp[];
  /** The mods' wording, if they have any. */
  readonly portrayals?: Portrayals;
  readonly players: Players;
  readonly seed: string;
  readonly turnLimit: number;
  readonly teams: readonly [Team, Team];
  /** How a story battle was set up. */
  readonly story?: StorySetup;
  /** Both sides' choices at each step, as `formatChoice` writes them. */
  readonly choices: readonly (readonly [string, string])[];
  readonly events: readonly BattleEvent[];
  readonly trace?: readonly TraceEntry[];
}
