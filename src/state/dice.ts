import { checkInteger, isWithin, refuseValue } from './codec.js';
import type { SideIndex } from './declarations.js';
import { nextBelow, nextWord } from './generator.js';
import type { ChanceRoll, PickRoll, RangeRoll, Roll, RollObserver, RollSource } from './rolls.js';

const MAX_ODDS = 2 ** 24;

function checkChance(name: string, times: number, outOf: number): void {
  if (isWithin(times, 0, MAX_ODDS) && isWithin(outOf, 1, MAX_ODDS)) return;
  checkInteger(`The odds of roll "${name}"`, times, 0, MAX_ODDS);
  checkInteger(`The odds of roll "${name}"`, outOf, 1, MAX_ODDS);
}

function checkRange(name: string, low: number, high: number): void {
  if (isWithin(low, -MAX_ODDS, MAX_ODDS) && isWithin(high, low, MAX_ODDS)) return;
  checkInteger(`The low end of roll "${name}"`, low, -MAX_ODDS, MAX_ODDS);
  checkInteger(`The high end of roll "${name}"`, high, low, MAX_ODDS);
}

function totalWeight(name: string, count: number, weights: readonly number[] | undefined): number {
  if (count === 0) refuseValue(`The values of roll "${name}"`, [], 'a list with something in it');
  if (!weights) return count;
  if (weights.length !== count) refuseValue(`The weights of roll "${name}"`, weights, `${count} numbers`);
  let total = 0;
  for (let index = 0; index < count; index++) {
    const weight = weights[index]!;
    total += isWithin(weight, 0, MAX_ODDS) ? weight : checkInteger(`A weight of roll "${name}"`, weight, 0, MAX_ODDS);
  }
  return isWithin(total, 1, MAX_ODDS) ? total : checkInteger(`The total weight of roll "${name}"`, total, 1, MAX_ODDS);
}

/** The index whose share of the weights holds `ticket`. */
export function weightedIndex(weights: readonly number[], ticket: number): number {
  let index = 0;
  for (let passed = weights[0]!; passed <= ticket; passed += weights[index]!) index++;
  return index;
}

/** Draws rolls from the battle's generator, or from a source that stands in for it. */
export class Dice {
  source: RollSource | undefined = undefined;
  observer: RollObserver | undefined = undefined;

  constructor(private readonly cells: Int32Array) {}

  /** Nobody needs a roll described, so drawing one allocates nothing. */
  private get isUnattended(): boolean {
    return this.source === undefined && this.observer === undefined;
  }

  chance(name: string, side: SideIndex, times: number, outOf: number): boolean {
    if (this.isUnattended && outOf === 256 && (times & 0xff) === times) return nextWord(this.cells) >>> 24 < times;
    return this.describedChance(name, side, times, outOf);
  }

  range(name: string, side: SideIndex, low: number, high: number): number {
    const isByteRange = (low & 0xff) === low && (high & 0xff) === high && low <= high;
    return this.isUnattended && isByteRange
      ? low + nextBelow(this.cells, high - low + 1)
      : this.describedRange(name, side, low, high);
  }

  pick<T>(name: string, side: SideIndex, values: readonly T[], weights: readonly number[] | undefined): T {
    const total = totalWeight(name, values.length, weights);
    const roll: PickRoll<T> = { kind: 'pick', name, side, values, weights };
    if (this.source) return this.observed(roll, this.source.pick(roll));
    const ticket = nextBelow(this.cells, total);
    return this.observed(roll, values[weights ? weightedIndex(weights, ticket) : ticket]!);
  }

  /** The generator redraws until a value fits, so that plain play need not list the ones that do. At least one must. */
  pickFitting<T, Context>(
    name: string,
    side: SideIndex,
    all: readonly T[],
    fits: (value: T, context: Context) => boolean,
    context: Context,
  ): T {
    const values = this.isUnattended ? all : all.filter((value) => fits(value, context));
    if (this.source) return this.pick(name, side, values, undefined);
    for (;;) {
      const value = all[nextBelow(this.cells, all.length)]!;
      if (fits(value, context)) return this.observed({ kind: 'pick', name, side, values, weights: undefined }, value);
    }
  }

  private describedChance(name: string, side: SideIndex, times: number, outOf: number): boolean {
    checkChance(name, times, outOf);
    const roll: ChanceRoll = { kind: 'chance', name, side, times, outOf };
    return this.observed(roll, this.source ? this.source.chance(roll) : nextBelow(this.cells, outOf) < times);
  }

  private describedRange(name: string, side: SideIndex, low: number, high: number): number {
    checkRange(name, low, high);
    const roll: RangeRoll = { kind: 'range', name, side, low, high };
    return this.observed(roll, this.source ? this.source.range(roll) : low + nextBelow(this.cells, high - low + 1));
  }

  private observed<T>(roll: Roll, outcome: T): T {
    this.observer?.(roll, outcome);
    return outcome;
  }
}
