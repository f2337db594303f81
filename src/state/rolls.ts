import type { SideIndex } from './declarations.js';

interface NamedRoll {
  readonly name: string;
  /** The side that was acting when it was drawn. */
  readonly side: SideIndex;
}

/** True `times` in `outOf`. */
export interface ChanceRoll extends NamedRoll {
  readonly kind: 'chance';
  readonly times: number;
  readonly outOf: number;
}

/** A whole number from `low` to `high`, each as likely as the next. */
export interface RangeRoll extends NamedRoll {
  readonly kind: 'range';
  readonly low: number;
  readonly high: number;
}

/** One of `values`, in proportion to `weights` where there are any. */
export interface PickRoll<T = unknown> extends NamedRoll {
  readonly kind: 'pick';
  readonly values: readonly T[];
  readonly weights: readonly number[] | undefined;
}

export type Roll = ChanceRoll | RangeRoll | PickRoll;

/** Decides rolls in place of the generator: to replay a recording, force an outcome or enumerate them all. */
export interface RollSource {
  chance(roll: ChanceRoll): boolean;
  range(roll: RangeRoll): number;
  pick<T>(roll: PickRoll<T>): T;
  /** May settle one of the foe's decisions as a whole, by giving one of its outcomes. Otherwise its rolls are drawn. */
  decide?(decision: AiDecision): number | undefined;
}

/** In a story battle: a trainer's choice of move, or of a switch or item in its place (`PASS` for neither). */
export interface AiDecision {
  readonly name: 'aiMove' | 'aiAction';
  /** The exact probability of each choice that it can come to, found by running it on every value of its rolls. */
  odds(): ReadonlyMap<number, number>;
}

/** Is told each roll and how it fell, and changes nothing. */
export type RollObserver = (roll: Roll, outcome: unknown) => void;
