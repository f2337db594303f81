import { checkInteger, isWithin, refuseValue } from './codec.js';
import type { SideIndex } from './declarations.js';
import { Prng } from './generator.js';
import type { ChanceRoll, PickRoll, RangeRoll, Roll, RollObserver, RollSource } from './rolls.js';

const MAX_ODDS = 2 ** 24;

/** Whoever is acting when a roll is drawn. */
interface Roller {
  readonly side: { readonly index: SideIndex };
}

function fitting<T, Context>(all: readonly T[], fits: (value: T, context: Context) => boolean, context: Context): T[] {
  return all.filter((value) => fits(value, context));
}

function checkOdds(what: string, name: string, value: number, least: number): number {
  return isWithin(value, least, MAX_ODDS)
    ? value
    : checkInteger(`The ${what} of roll "${name}"`, value, least, MAX_ODDS);
}

function totalWeight(name: string, count: number, weights: readonly number[] | undefined): number {
  if (count === 0) refuseValue(`The values of roll "${name}"`, [], 'a list with something in it');
  if (!weights) return count;
  if (weights.length !== count) refuseValue(`The weights of roll "${name}"`, weights, `${count} numbers`);
  let total = 0;
  for (let index = 0; index < count; index++) total += checkOdds('weight', name, weights[index]!, 0);
  return checkOdds('total weight', name, total, 1);
}

/** The index whose share of the weights holds `ticket`. */
export function weightedIndex(weights: readonly number[], ticket: number): number {
  let index = 0;
  for (let passed = weights[0]!; passed <= ticket; passed += weights[index]!) index++;
  return index;
}

/** A battle's generator, which draws its rolls unless a source stands in for it. */
export class Dice extends Prng {
  source: RollSource | undefined = undefined;
  observer: RollObserver | undefined = undefined;

  /** Nobody needs a roll described, so drawing one allocates nothing. */
  private isUnattended(): boolean {
    return this.source === undefined && this.observer === undefined;
  }

  rollChance(name: string, roller: Roller, times: number, outOf: number): boolean {
    if (this.isUnattended() && outOf === 256 && (times & 0xff) === times) return this.nextWord() >>> 24 < times;
    return this.describedChance(name, roller, times, outOf);
  }

  rollRange(name: string, roller: Roller, low: number, high: number): number {
    if (this.isUnattended() && (low & 0xff) === low && (high & 0xff) === high && low <= high)
      return low + this.nextBelow(high - low + 1);
    return this.describedRange(name, roller, low, high);
  }

  rollPick<T>(name: string, roller: Roller, values: readonly T[], weights: readonly number[] | undefined): T {
    const total = totalWeight(name, values.length, weights);
    if (this.isUnattended()) return this.draw(values, weights, total);
    const roll: PickRoll<T> = { kind: 'pick', name, side: roller.side.index, values, weights };
    return this.observed(roll, this.source ? this.source.pick(roll) : this.draw(values, weights, total));
  }

  /** The generator redraws until a value fits, so that plain play need not list the ones that do. At least one must. */
  rollFitting<T, Context>(
    name: string,
    roller: Roller,
    all: readonly T[],
    fits: (value: T, context: Context) => boolean,
    context: Context,
  ): T {
    const values = this.isUnattended() ? undefined : fitting(all, fits, context);
    if (this.source) return this.rollPick(name, roller, values!, undefined);
    let value: T;
    do value = all[this.nextBelow(all.length)]!;
    while (!fits(value, context));
    if (!values) return value;
    return this.observed({ kind: 'pick', name, side: roller.side.index, values, weights: undefined }, value);
  }

  private draw<T>(values: readonly T[], weights: readonly number[] | undefined, total: number): T {
    const ticket = this.nextBelow(total);
    return values[weights ? weightedIndex(weights, ticket) : ticket]!;
  }

  private describedChance(name: string, roller: Roller, times: number, outOf: number): boolean {
    checkOdds('odds', name, times, 0);
    checkOdds('odds', name, outOf, 1);
    const roll: ChanceRoll = { kind: 'chance', name, side: roller.side.index, times, outOf };
    return this.observed(roll, this.source ? this.source.chance(roll) : this.nextBelow(outOf) < times);
  }

  private describedRange(name: string, roller: Roller, low: number, high: number): number {
    checkOdds('low end', name, low, -MAX_ODDS);
    checkOdds('high end', name, high, low);
    const roll: RangeRoll = { kind: 'range', name, side: roller.side.index, low, high };
    return this.observed(roll, this.source ? this.source.range(roll) : low + this.nextBelow(high - low + 1));
  }

  private observed<T>(roll: Roll, outcome: T): T {
    this.observer?.(roll, outcome);
    return outcome;
  }
}
