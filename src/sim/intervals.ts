import type { Moments } from './tally.js';

export interface Estimate {
  readonly value: number;
  /** Where the true value lies, with 95% confidence. It is null when too few battles bear on it to say. */
  readonly interval: readonly [number, number] | null;
}

const Z = 1.959964;
/** The 97.5th percentile of Student's t for 1 to 4 degrees of freedom, where its series converges too slowly. */
const SMALL_T = [12.7062, 4.3027, 3.1824, 2.7764];
/** The least mean of a Poisson count that reaches 1, 2 or 3 one time in twenty. */
const POISSON_LOW = [0.051293, 0.355362, 0.817691];
/** Fewer battles than this say too little of how large a figure can get. */
const LEAST_EVIDENCE = 5;

const UNKNOWN: Estimate = { value: 0, interval: null };

/** Adding 0 turns a negative zero, which JSON cannot carry, into zero. */
const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

function estimate(value: number, low: number, high: number): Estimate {
  return { value: rounded(value), interval: [rounded(low), rounded(high)] };
}

function studentT(freedom: number): number {
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return SMALL_T[freedom - 1] ?? Z + terms.reduceRight((rest, term) => (term + rest) / freedom, 0);
}

/** The low end of Wilson's score interval. It is too high for the smallest counts, where Brown, Cai and DasGupta use Poisson's. */
function leastRate(times: number, count: number): number {
  const margin = Z * Math.sqrt((times * (count - times)) / count + (Z * Z) / 4);
  return Math.min((times + (Z * Z) / 2 - margin) / (count + Z * Z), (POISSON_LOW[times - 1] ?? Infinity) / count);
}

/** How often something happened. */
export function rate({ count, sum }: Moments): Estimate {
  return count === 0 ? UNKNOWN : estimate(sum / count, leastRate(sum, count), 1 - leastRate(count - sum, count));
}

/**
 * The change in a rate, from paired differences of -1, 0 or 1, with Bonett and Price's interval. It adds one pair
 * that changed each way, so that a run in which none changed does not claim to be certain.
 */
export function rateChange({ count, sum, squares }: Moments): Estimate {
  if (count === 0) return UNKNOWN;
  const pairs = count + 2;
  const centre = sum / pairs;
  const margin = Z * Math.sqrt(((squares + 2) / pairs - centre * centre) / pairs);
  return estimate(sum / count, Math.max(-1, centre - margin), Math.min(1, centre + margin));
}

/** How many battles a total rests on: all that added to it if they added alike, and fewer if some outweigh the rest. */
const evidenceOf = ({ sum, squares }: Moments): number => (squares === 0 ? 0 : (sum * sum) / squares);

/** One end of Student's t interval, had one more battle given `extreme`. */
function endWith({ count, sum, squares }: Moments, extreme: number, direction: 1 | -1): number {
  const total = sum + extreme;
  const average = total / (count + 1);
  const variance = Math.max(0, squares + extreme * extreme - total * average) / count;
  return average + direction * studentT(count) * Math.sqrt(variance / (count + 1));
}

const withoutInterval = ({ count, sum }: Moments): Estimate =>
  count === 0 ? UNKNOWN : { value: rounded(sum / count), interval: null };

/**
 * The average of a figure that is never negative. Student's t alone is far too sure of itself when the battles that
 * matter are rare, since a run may hold none of them. So each end allows for one battle that the run missed: a 0, or
 * twice the most that it saw.
 */
export function mean(moments: Moments): Estimate {
  if (evidenceOf(moments) < LEAST_EVIDENCE) return withoutInterval(moments);
  const { count, sum, most } = moments;
  return estimate(sum / count, Math.max(0, endWith(moments, 0, -1)), endWith(moments, 2 * most, 1));
}

/**
 * The change in an average, from paired differences. A battle that a mod sends another way can differ by as much as
 * the figure ever is, so each end allows for one such pair, however small the differences that the run saw.
 */
export function meanChange(differences: Moments, before: Moments, after: Moments): Estimate {
  if (Math.max(evidenceOf(before), evidenceOf(after)) < LEAST_EVIDENCE) return withoutInterval(differences);
  const most = Math.max(before.most, after.most);
  return estimate(differences.sum / differences.count, endWith(differences, -most, -1), endWith(differences, most, 1));
}
