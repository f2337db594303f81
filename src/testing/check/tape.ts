import { Gen2Error } from '../../data/errors.js';
import type { ChanceRoll, PickRoll, RangeRoll, Roll, RollSource } from '../../state/rolls.js';
import { defaultOf } from '../../odds/default-rolls.js';
import { type ForcedRolls, keyOf } from '../../odds/forced-rolls.js';
import { isSameLabel, labelOf } from './luck.js';

/** Far above what the longest list within the step budget draws. Past it a tape would only eat memory. */
const MAX_ROLLS = 200_000;

export interface Drawn {
  readonly roll: Roll;
  readonly value: unknown;
}

/** Keeps what a source gives. */
export class Tape implements RollSource {
  readonly drawn: Drawn[] = [];

  constructor(private readonly source: RollSource) {}

  chance(roll: ChanceRoll): boolean {
    return this.keep(roll, this.source.chance(roll));
  }

  range(roll: RangeRoll): number {
    return this.keep(roll, this.source.range(roll));
  }

  pick<T>(roll: PickRoll<T>): T {
    return this.keep(roll, this.source.pick(roll));
  }

  private keep<T>(roll: Roll, value: T): T {
    if (this.drawn.push({ roll, value }) <= MAX_ROLLS) return value;
    throw new Gen2Error('endless_rolls', `One step drew over ${MAX_ROLLS} rolls, the last of them "${roll.name}".`);
  }
}

function oddsOf(roll: Roll): string {
  if (roll.kind === 'chance') return `${roll.times} in ${roll.outOf}`;
  return roll.kind === 'range' ? `${roll.low} to ${roll.high}` : `one of ${roll.weights ?? roll.values.length}`;
}

const describe = (roll: Roll | undefined): string => (roll ? `roll "${keyOf(roll)}" (${oddsOf(roll)})` : 'no roll');

/** Whatever each is called. */
export function hasSameOdds(a: Roll, b: Roll): boolean {
  if (a.kind === 'chance' && b.kind === 'chance') return a.times * b.outOf === b.times * a.outOf;
  return a.kind === 'range' && b.kind === 'range' ? a.low === b.low && a.high === b.high : oddsOf(a) === oddsOf(b);
}

const isSameRoll = (a: Roll, b: Roll): boolean => a.name === b.name && a.side === b.side && hasSameOdds(a, b);

/** Gives a tape's values again, and throws as soon as it is asked for other rolls. */
export class Playback implements RollSource {
  private at = 0;

  constructor(
    private readonly drawn: readonly Drawn[],
    private readonly isSame = isSameRoll,
  ) {}

  chance(roll: ChanceRoll): boolean {
    return this.next(roll).value as boolean;
  }

  range(roll: RangeRoll): number {
    return this.next(roll).value as number;
  }

  pick<T>(roll: PickRoll<T>): T {
    // By its place, since the values may be objects of the other battle's.
    const { roll: taped, value } = this.next(roll);
    return roll.values[(taped as PickRoll).values.indexOf(value)]!;
  }

  finish(): void {
    if (this.at < this.drawn.length) this.refuse(undefined);
  }

  private next(roll: Roll): Drawn {
    const drawn = this.drawn[this.at];
    if (!drawn || !this.isSame(drawn.roll, roll)) this.refuse(roll);
    this.at++;
    return drawn;
  }

  private refuse(roll: Roll | undefined): never {
    throw new Gen2Error('diverged', `it draws ${describe(roll)} in place of ${describe(this.drawn[this.at]?.roll)}`);
  }
}

/** What a scenario must force to get these rolls. */
export function forcedRollsOf(drawn: readonly Drawn[]): ForcedRolls {
  const byKey = new Map<string, Drawn[]>();
  for (const each of drawn) {
    const key = keyOf(each.roll);
    (byKey.get(key) ?? byKey.set(key, []).get(key)!).push(each);
  }
  const isUnusual = ({ roll, value }: Drawn): boolean => !defaultOf(roll)?.includes(value);
  const entries = [...byKey]
    .filter(([, draws]) => draws.some(isUnusual))
    .map(([key, draws]) => {
      const labels = draws.map(({ value }) => labelOf(value));
      const isSteady = !Array.isArray(labels[0]) && labels.every((label) => isSameLabel(label, labels[0]));
      return [key, isSteady ? labels[0] : labels.slice(0, draws.findLastIndex(isUnusual) + 1)];
    });
  return Object.fromEntries(entries) as ForcedRolls;
}
