import type { Member } from '../../data/member.js';
import type { Result } from '../../state/declarations.js';
import type { StoryRecording } from './story-types.js';

/** A roll with any threshold that it was held to, or a trainer's decision with the odds of each outcome. */
export type LoggedRoll = readonly [name: string, value: number, threshold?: number];
export type LoggedDecision = readonly [name: string, outcome: string, odds: Readonly<Record<string, number>>];

/** One of those, a move as `p1 uses Surf`, or the name of a message. */
export type LogEntry = string | LoggedRoll | LoggedDecision;

export type RecordedState = Readonly<Record<string, unknown>>;

export interface RecordedStep {
  readonly legal?: readonly [readonly string[], readonly string[]];
  readonly choices?: readonly [string, string];
  readonly log: readonly LogEntry[];
  readonly next: 'turn' | 'switch' | 'shift' | 'end';
  /** The keys that changed since they were last given. */
  readonly state: RecordedState;
}

/** A link battle as the cartridge played it. */
export interface LinkRecording {
  readonly id: string;
  readonly teams: readonly [readonly Member[], readonly Member[]];
  /** The first is the opening, which has no choices. */
  readonly steps: readonly RecordedStep[];
  /** Null where the recording stops early. */
  readonly result: Result | null;
  /** Why it stops early, if it does. */
  readonly cut?: string;
}

export type Recording = LinkRecording | StoryRecording;

export interface KeyDifference {
  readonly key: string;
  readonly cartridge: unknown;
  readonly engine: unknown;
}

/** The first point at which the engine parts from a recording. */
export interface Difference {
  /** 0 is the opening. */
  readonly step: number;
  readonly choices: readonly string[];
  readonly problem: string;
  readonly keys: readonly KeyDifference[];
  readonly cartridgeLog: readonly LogEntry[];
  readonly engineLog: readonly LogEntry[];
}
