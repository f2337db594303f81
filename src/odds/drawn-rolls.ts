import { weightedIndex } from '../state/dice.js';
import type { Prng } from '../state/generator.js';
import type { Roll, RollSource } from '../state/rolls.js';

/** Draws each roll from `prng`, unless `settle` gives its value, in a list of one. */
export function drawnRolls(prng: Prng, settle: (roll: Roll, isSure: boolean) => [unknown] | undefined): RollSource {
  return {
    chance(roll) {
      const { times, outOf } = roll;
      const settled = settle(roll, times === 0 || times >= outOf);
      return settled ? (settled[0] as boolean) : prng.nextBelow(outOf) < times;
    },
    range(roll) {
      const { low, high } = roll;
      const settled = settle(roll, low === high);
      return settled ? (settled[0] as number) : low + prng.nextBelow(high - low + 1);
    },
    pick(roll) {
      const { values, weights } = roll;
      const settled = settle(roll, values.length === 1);
      if (settled) return settled[0] as (typeof values)[number];
      if (!weights) return values[prng.nextBelow(values.length)]!;
      return values[weightedIndex(weights, prng.nextFraction() * weights.reduce((sum, weight) => sum + weight))]!;
    },
  };
}
