import { nameOf } from '../../data/names.js';
import { isWithin } from '../../state/codec.js';
import { Prng } from '../../state/generator.js';
import type { ChanceRoll, PickRoll, RangeRoll, Roll, RollSource } from '../../state/rolls.js';
import { candidatesOf, defaultOf, isCertain } from '../../odds/default-rolls.js';
import { type ForcedRolls, keyOf } from '../../odds/forced-rolls.js';

/** A picked value as a scenario would force it. */
export function labelOf(value: unknown): unknown {
  return nameOf(value) ?? value;
}

export const isSameLabel = (a: unknown, b: unknown): boolean =>
  a === b || (isPlain(a) && isPlain(b) && JSON.stringify(a) === JSON.stringify(b));

const isPlain = (value: unknown): boolean => Array.isArray(value) || value?.constructor === Object;

function possible(roll: Roll, forced: unknown): [unknown] | undefined {
  if (roll.kind === 'range') return isWithin(forced, roll.low, roll.high) ? [forced] : undefined;
  if (roll.kind === 'chance') return isCertain(roll) || typeof forced !== 'boolean' ? undefined : [forced];
  const found = candidatesOf(roll).filter((value) => isSameLabel(labelOf(value), forced));
  return found.length > 0 ? [found[0]] : undefined;
}

/** Rolls in which the rare is common: long odds come up, ranges hit their ends, and Metronome finds the mods' moves. */
export class Luck implements RollSource {
  private readonly prng: Prng;
  private forced: ForcedRolls | undefined = undefined;
  private readonly uses = new Map<string, number>();

  constructor(
    seed: number,
    private readonly favourites: ReadonlySet<unknown>,
  ) {
    this.prng = new Prng().seed(seed);
  }

  /** Unlike a scenario, it passes over a value that cannot come up: the battle may have shrunk since it did. */
  force(rolls: ForcedRolls | undefined): void {
    this.forced = rolls;
    if (rolls) this.uses.clear();
  }

  chance(roll: ChanceRoll): boolean {
    const given = this.given(roll);
    if (given) return given[0] as boolean;
    if (isCertain(roll) || !this.oneIn(4)) return this.prng.nextBelow(roll.outOf) < roll.times;
    return this.oneIn(2);
  }

  range(roll: RangeRoll): number {
    const given = this.given(roll);
    if (given) return given[0] as number;
    if (this.oneIn(3)) return this.oneIn(2) ? roll.low : roll.high;
    return roll.low + this.prng.nextBelow(roll.high - roll.low + 1);
  }

  pick<T>(roll: PickRoll<T>): T {
    const given = this.given(roll);
    if (given) return given[0] as T;
    const values = candidatesOf(roll);
    const favoured = this.oneIn(2) ? values.filter((value) => this.favourites.has(labelOf(value))) : [];
    const among = favoured.length > 0 ? favoured : values;
    return among[this.prng.nextBelow(among.length)]!;
  }

  private oneIn(count: number): boolean {
    return this.prng.nextBelow(count) === 0;
  }

  private given(roll: Roll): [unknown] | undefined {
    if (!this.forced) return undefined;
    const key = keyOf(roll);
    const use = this.uses.get(key) ?? 0;
    this.uses.set(key, use + 1);
    const forced = this.forced[key];
    return possible(roll, Array.isArray(forced) ? forced[use] : forced) ?? defaultOf(roll);
  }
}
