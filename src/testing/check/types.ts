import type { Choice } from '../../battle/choice.js';
import type { MemberSpec } from '../../data/member.js';
import type { BattleEvent } from '../../events/types.js';
import type { Mod } from '../../mods/host.js';
import type { Battler } from '../../state/battler.js';
import type { Field } from '../../state/field.js';
import type { HookName } from '../../vm/hook-points.js';

/** One step of a battle, for a property to judge. The fields read as `turn.field` does. Never write to them. */
export interface CheckedStep {
  readonly before: Field;
  readonly choices: readonly [Choice, Choice];
  readonly events: readonly BattleEvent[];
  readonly after: Field;
  /** A mod's field, or its condition's turns left, for an active Pokémon of `before` or `after`. */
  readonly modValue: (active: Battler, name: string) => number;
}

/** It fails by returning false or by throwing. */
export type Property = (step: CheckedStep) => unknown;

/** What an author can tell the check about a mod. For the command line, these are the exports of `mod.check.ts`. */
export interface CheckSettings {
  /** By the sentence that should always hold. */
  readonly properties?: Readonly<Record<string, Property>>;
  /** The points at which its `host.on` hooks are meant to change battles that have none of its content. */
  readonly everyBattle?: readonly HookName[];
  /** Makes a drawn team fit a format whose team checks would refuse nearly all. */
  readonly fitTeam?: (team: readonly MemberSpec[]) => readonly MemberSpec[];
}

export interface SubjectOptions extends CheckSettings {
  /** Its dependencies, and any other mods to play beside it. */
  readonly mods?: readonly Mod[];
  /** Another version of the mod. The check then looks only for battles that the two play differently. */
  readonly against?: Mod;
}

export interface CheckOptions extends SubjectOptions {
  readonly seed?: string | number;
  /** How many battles to draw. */
  readonly runs?: number;
}

export type FindingKind =
  | 'threw'
  | 'runaway'
  | 'never_returns'
  | 'invalid_value'
  | 'fainted_acts'
  | 'missing_faint'
  | 'fainted_changed'
  | 'status_overwritten'
  | 'stale_lock'
  | 'events_disagree'
  | 'outside_state'
  | 'outside_randomness'
  | 'leak'
  | 'property'
  | 'differs';

export interface Fault {
  readonly kind: FindingKind;
  /** Faults of one kind and topic count as the same, so a battle never shrinks into another fault. */
  readonly topic: string;
  readonly message: string;
  /** The step itself fails, so a plain scenario shows it. */
  readonly failsStep?: boolean;
  /** The place in the mod's source. */
  readonly at?: string;
}

export interface Finding {
  readonly kind: FindingKind;
  readonly message: string;
  /** The place in the mod's source, where an error gave one. */
  readonly at?: string;
  /** The mod's commands and hooks that ran in the step at fault. */
  readonly ran: readonly string[];
  /** The check's seed, which finds this again. */
  readonly seed: string;
  /** The smallest battle found that shows it. */
  readonly teams: readonly (readonly MemberSpec[])[];
  readonly turns: number;
  readonly narration: string;
  /** Statements for a test. They expect `mod`, and `against`, `mods` and `settings` if the check had any. */
  readonly scenario: string;
}

export interface NeverRan {
  readonly commands: readonly string[];
  /** With the statuses and weathers that play never started, and the traits of no move that was used. */
  readonly effects: readonly string[];
  readonly hooks: readonly string[];
}

export interface CheckReport {
  /** `gen2` for the game itself. */
  readonly mod: string;
  readonly seed: string;
  /** Battles played. The search stops early once many have failed. */
  readonly runs: number;
  /** Battles drawn but not played, as a team check refused them. */
  readonly refused: number;
  readonly steps: number;
  readonly findings: readonly Finding[];
  readonly neverRan: NeverRan;
}

/** Runs `work`, and returns false if it had to be stopped. Only Node can stop code, so it supplies this. */
export type RunWithin = (milliseconds: number, work: () => void) => boolean;
