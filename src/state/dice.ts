import { checkInteger, isWithin, refuseValue } from './codec.js';
import type { SideIndex } from './declarations.js';
import { nextBelow, nextWord } from './generator.js';
import type { ChanceRoll, PickRoll, RangeRoll, RollSource } from './rolls.js';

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

  constructor(private readonly cells: Int32Array) {}

  chance(name: string, side: SideIndex, times: number, outOf: number): boolean {
    if (this.source === undefined && outOf === 256 && (times & 0xff) === times)
      return nextWord(this.cells) >>> 24 < times;
    return this.anyChance(name, side, times, outOf);
  }

  range(name: string, side: SideIndex, low: number, high: number): number {
    if (this.source !== undefined || (low & 0xff) !== low || (high & 0xff) !== high || low > high)
      return this.anyRange(name, side, low, high);
    return low + nextBelow(this.cells, high - low + 1);
  }

  private anyChance(name: string, side: SideIndex, times: number, outOf: number): boolean {
    checkChance(name, times, outOf);
    return this.source
      ? this.source.chance({ kind: 'chance', name, side, times, outOf })
      : nextBelow(this.cells, outOf) < times;
  }

  private anyRange(name: string, side: SideIndex, low: number, high: number): number {
    checkRange(name, low, high);
    return this.source
      ? this.source.range({ kind: 'range', name, side, low, high })
      : low + nextBelow(this.cells, high - low + 1);
  }

  pick<T>(name: string, side: SideIndex, values: readonly T[], weights: readonly number[] | undefined): T {
    const total = totalWeight(name, values.length, weights);
    if (this.source) return this.source.pick({ kind: 'pick', name, side, values, weights });
    const ticket = nextBelow(this.cells, total);
    return values[weights ? weightedIndex(weights, ticket) : ticket]!;
  }

  /** Redraws until a value fits, so that seeded play need not list the ones that do. At least one must. */
  pickFitting<T, Context>(
    name: string,
    side: SideIndex,
    values: readonly T[],
    fits: (value: T, context: Context) => boolean,
    context: Context,
  ): T {
    if (this.source)
      return this.pick(
        name,
        side,
        values.filter((value) => fits(value, context)),
        undefined,
      );
    for (;;) {
      const value = values[nextBelow(this.cells, values.length)]!;
      if (fits(value, context)) return value;
    }
  }
}

/** The battle's own generator as a source, for a source that only wants to watch or force some rolls. */
export function seededSource(cells: Int32Array): RollSource {
  const dice = new Dice(cells);
  return {
    chance: ({ name, side, times, outOf }: ChanceRoll) => dice.chance(name, side, times, outOf),
    range: ({ name, side, low, high }: RangeRoll) => dice.range(name, side, low, high),
    pick: <T>({ name, side, values, weights }: PickRoll<T>) => dice.pick(name, side, values, weights),
  };
}
