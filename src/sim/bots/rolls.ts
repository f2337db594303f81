import type { SideIndex } from '../../state/declarations.js';
import { weightedIndex } from '../../state/dice.js';
import type { ChanceRoll, PickRoll, RangeRoll, RollSource } from '../../state/rolls.js';

/** After so many rolls they begin to vary, or a mod that rolls until it gets another answer would never stop. */
const STEADY_ROLLS = 24;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * Takes the luck out of a trial, so that one is enough to judge a choice. Rolls fall in the middle of their odds,
 * except that the trial says whether one side's move hits, and is told how likely that was.
 */
export class TrialRolls implements RollSource {
  hitChance = 1;
  /** How many values the side picked among, if it did. */
  pickedAmong = 1;
  private hits = true;
  private pickAt = 0.5;
  private count = 0;

  constructor(private readonly side: SideIndex) {}

  /** A list of values has no middle, so `pickAt` says how far through it to pick. */
  restart(hits: boolean, pickAt: number): void {
    this.hitChance = this.pickedAmong = 1;
    this.hits = hits;
    this.pickAt = pickAt;
    this.count = 0;
  }

  chance({ name, side, times, outOf }: ChanceRoll): boolean {
    if (name !== 'accuracy' || side !== this.side || this.hitChance < 1 || times === 0 || times >= outOf)
      return this.near(0.5) * outOf < times;
    this.hitChance = times / outOf;
    return this.hits;
  }

  range({ low, high }: RangeRoll): number {
    return low + ((this.near(0.5) * (high - low + 1)) | 0);
  }

  pick<T>({ side, values, weights }: PickRoll<T>): T {
    if (!weights && side === this.side) this.pickedAmong = values.length;
    if (!weights) return values[(this.near(this.pickAt) * values.length) | 0]!;
    const total = weights.reduce((sum, weight) => sum + weight);
    return values[weightedIndex(weights, this.near(0.5) * total)]!;
  }

  private near(point: number): number {
    return ++this.count <= STEADY_ROLLS ? point : (this.count * GOLDEN_RATIO) % 1;
  }
}
