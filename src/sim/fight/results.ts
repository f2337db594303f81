import type { Badge, Bag, Style, TimeOfDay } from '../../data/story.js';
import type { Edit } from '../edits.js';
import type { Estimate } from '../intervals.js';
import type { Goal } from '../planner/planner.js';
import type { RulesStamp } from '../results.js';
import type { Billing } from './opponents.js';

export interface FighterResults {
  /** Its place in the party as it was given, from 0. */
  readonly slot: number;
  readonly name: string;
  readonly species: string;
  readonly level: number;
  /** The battles in which it fainted. */
  readonly faints: number;
  readonly faintRate: Estimate;
  /** What made it faint, the commonest first. `share` is of its faints. */
  readonly causes: readonly { readonly cause: string; readonly count: number; readonly share: Estimate }[];
}

export interface OpponentResults extends Billing {
  /** The battles in which it was beaten, after all before it. */
  readonly wins: number;
  readonly winRate: Estimate;
}

/** The balls thrown, in the battles that ended with a catch. */
export interface BallsToCatch {
  readonly mean: Estimate;
  /** Half of the catches took no more than this, and nine in ten no more than that. */
  readonly median: number;
  readonly ninthDecile: number;
}

/** How the party fared with one lead. With several opponents, a battle is an attempt at them all. */
export interface LeadResults {
  readonly lead: { readonly slot: number; readonly name: string };
  readonly battles: number;
  /** A catch is a win. */
  readonly wins: number;
  /** The wins in which nobody fainted. */
  readonly flawless: number;
  readonly caught: number;
  readonly fled: number;
  readonly turnLimits: number;
  readonly winRate: Estimate;
  readonly flawlessRate: Estimate;
  readonly catchRate: Estimate;
  readonly fledRate: Estimate;
  readonly turnLimitRate: Estimate;
  /** Turns in a battle. */
  readonly length: Estimate;
  readonly ballsThrown: Estimate;
  readonly ballsToCatch: BallsToCatch | null;
  readonly opponents: readonly OpponentResults[];
  readonly pokemon: readonly FighterResults[];
  /** How many of each are used in a battle. */
  readonly items: readonly { readonly name: string; readonly used: Estimate }[];
  /** The usual winning line: a sentence for each foe. */
  readonly line: readonly string[];
  /** The index of the first battle that was not won (or, for a catch, had none), and of the first won with a faint. */
  readonly firstLoss: number | null;
  readonly firstFaint: number | null;
}

/** Its own figures are those of the first lead: the one that was asked for, or that leads as the party stands. */
export interface FightResults extends LeadResults {
  readonly leads: readonly LeadResults[];
}

export interface FightComparison extends FightResults {
  readonly rules: RulesStamp;
  readonly edits: readonly Edit[];
  /** Each count, rate and average under the compared rules less that under the fight's own. */
  readonly change: FightResults;
}

export interface Fight extends FightResults {
  readonly seed: string;
  readonly bot: string;
  readonly goal: Goal;
  readonly rules: RulesStamp;
  readonly turnLimit: number;
  /** Those held against the first opponent. */
  readonly badges: readonly Badge[];
  readonly style: Style;
  readonly timeOfDay: TimeOfDay;
  /** What could be used. */
  readonly bag: Bag;
  readonly heal: 'never' | 'first' | 'each';
  /** A sentence for each thing that was not stated. */
  readonly assumptions: readonly string[];
  /** It was stopped before each lead had played its `planned` battles. */
  readonly partial: boolean;
  readonly planned: number;
  readonly comparison?: FightComparison;
}
