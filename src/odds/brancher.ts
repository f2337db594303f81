import { Gen2Error } from '../data/errors.js';
import type { ChanceRoll, PickRoll, RangeRoll, RollSource } from '../state/rolls.js';
import type { Given } from './given.js';

/** The rolls of one run, each as the index of its value. */
export type Path = readonly number[];

/** A command that rolls until it likes the result has a path that never ends. */
const MAX_ROLLS_IN_A_RUN = 100;
/** Ends such a run. It is a Gen2Error so that it passes through a mod's guard unchanged. */
export const TOO_MANY_ROLLS = new Gen2Error('too_many_rolls', 'A run kept on rolling.');

const COIN_ORDERS = { first: [0, 1], second: [1, 0] };

/** The indexes of the weights that are not zero. */
function likeliestFirst(weights: readonly number[]): readonly number[] {
  // Most forks are chances, which need no list of their own.
  if (weights.length === 2 && weights[0]! > 0 && weights[1]! > 0)
    return weights[0]! >= weights[1]! ? COIN_ORDERS.first : COIN_ORDERS.second;
  const indexes = weights.map((_, index) => index).filter((index) => weights[index]! > 0);
  return indexes.sort((a, b) => weights[b]! - weights[a]!);
}

/** The values of one roll that are still to be tried, likeliest first. */
export class Fork {
  private tried = 0;
  private readonly order: readonly number[] | undefined;
  private readonly count: number;
  private readonly unit: number;

  constructor(
    /** The rolls that lead to this one. */
    readonly path: Path,
    /** The probability of that path. */
    reach: number,
    /** One for each value, or just their count when they are all as likely. */
    private readonly weights: readonly number[] | number,
  ) {
    if (typeof weights === 'number') {
      this.order = undefined;
      this.count = weights;
      this.unit = reach / weights;
    } else {
      this.order = likeliestFirst(weights);
      this.count = this.order.length;
      this.unit = reach / weights.reduce((sum, weight) => sum + weight);
    }
  }

  get isDone(): boolean {
    return this.tried === this.count;
  }

  get nextProbability(): number {
    return this.probabilityAt(this.tried);
  }

  get probabilityLeft(): number {
    if (!this.order) return this.unit * (this.count - this.tried);
    let left = 0;
    for (let rank = this.tried; rank < this.count; rank++) left += this.probabilityAt(rank);
    return left;
  }

  take(): number {
    return this.order ? this.order[this.tried++]! : this.tried++;
  }

  private probabilityAt(rank: number): number {
    return this.order ? this.unit * (this.weights as readonly number[])[this.order[rank]!]! : this.unit;
  }
}

/** Steers a run down a path. Past its end, it takes each roll's likeliest value and leaves a fork for the others. */
export class Brancher implements RollSource {
  /** The probability of this run's rolls so far. */
  probability = 1;
  /** A roll with more than one outcome came after `close`, so the run means nothing. */
  overran = false;
  /** A range roll of which only the lowest and highest values are tried. Probabilities then mean nothing. */
  endsOnly: string | undefined = undefined;
  forksOpened = 0;
  private readonly rolls: number[] = [];
  private length = 0;
  private cursor = 0;
  private isClosed = false;
  private forks: Fork[] = [];

  constructor(private readonly given: Given) {}

  get path(): Path {
    return this.rolls.slice(0, this.length);
  }

  /** Readies a run along a path. The forks that it finds are added to `forks`. */
  follow(path: Path, forks: Fork[]): void {
    for (let at = 0; at < path.length; at++) this.rolls[at] = path[at]!;
    this.length = path.length;
    this.probability = 1;
    this.forks = forks;
    this.rewind();
  }

  /** Goes on by a fork's next value. */
  turnInto(fork: Fork): void {
    this.probability = fork.nextProbability;
    this.rolls[this.length++] = fork.take();
  }

  close(): void {
    this.isClosed = true;
  }

  /** Readies the same run again. */
  rewind(): void {
    this.cursor = 0;
    this.isClosed = this.overran = false;
  }

  chance(roll: ChanceRoll): boolean {
    const { times, outOf } = roll;
    const isSure = times === 0 || times >= outOf;
    const given = this.given.valueOf(roll, isSure);
    if (given) return given[0] as boolean;
    return isSure ? times > 0 : this.draw([times, outOf - times]) === 0;
  }

  range(roll: RangeRoll): number {
    const { low, high } = roll;
    const given = this.given.valueOf(roll, low === high);
    if (given) return given[0] as number;
    if (low === high) return low;
    return low + (roll.name === this.endsOnly ? this.draw(2) * (high - low) : this.draw(high - low + 1));
  }

  pick<T>(roll: PickRoll<T>): T {
    const { values, weights } = roll;
    const given = this.given.valueOf(roll, values.length === 1);
    if (given) return given[0] as T;
    return values[values.length === 1 ? 0 : this.draw(weights?.slice() ?? values.length)]!;
  }

  private draw(weights: readonly number[] | number): number {
    if (this.isClosed) this.overran = true;
    if (this.cursor >= MAX_ROLLS_IN_A_RUN) throw TOO_MANY_ROLLS;
    if (this.isClosed) {
      this.cursor++;
      return new Fork([], 1, weights).take();
    }
    if (this.cursor === this.length) {
      const fork = new Fork(this.path, this.probability, weights);
      this.forks.push(fork);
      this.forksOpened++;
      this.turnInto(fork);
    }
    return this.rolls[this.cursor++]!;
  }
}
