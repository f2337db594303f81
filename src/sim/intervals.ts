import type { Moments } from './tally.js';

export interface Estimate {
  readonly value: number;
  /** Where the true value lies, with 95% confidence. It is null when too few battles were played to say. */
  readonly interval: readonly [number, number] | null;
}

const Z = 1.959964;
/** The 97.5th percentile of Student's t for 1 to 4 degrees of freedom, where its series converges too slowly. */
const SMALL_T = [12.7062, 4.3027, 3.1824, 2.7764];

const UNKNOWN: Estimate = { value: 0, interval: null };

/** Adding 0 turns a negative zero, which JSON cannot carry, into zero. */
const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

function estimate(value: number, centre: number, margin: number, least = -Infinity, most = Infinity): Estimate {
  const interval = [rounded(Math.max(least, centre - margin)), rounded(Math.min(most, centre + margin))] as const;
  return { value: rounded(value), interval };
}

function studentT(freedom: number): number {
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return SMALL_T[freedom - 1] ?? Z + terms.reduceRight((rest, term) => (term + rest) / freedom, 0);
}

/** How often something happened, with Wilson's score interval. */
export function rate({ count, sum }: Moments): Estimate {
  if (count === 0) return UNKNOWN;
  const widened = count + Z * Z;
  const margin = (Z * Math.sqrt((sum * (count - sum)) / count + (Z * Z) / 4)) / widened;
  return estimate(sum / count, (sum + (Z * Z) / 2) / widened, margin, 0, 1);
}

/**
 * The change in a rate, from paired differences of -1, 0 or 1, with Bonett and Price's interval. It adds one pair
 * that changed each way, so that a run in which none changed does not claim to be certain.
 */
export function rateChange({ count, sum, squares }: Moments): Estimate {
  if (count === 0) return UNKNOWN;
  const pairs = count + 2;
  const centre = sum / pairs;
  return estimate(sum / count, centre, Z * Math.sqrt(((squares + 2) / pairs - centre * centre) / pairs), -1, 1);
}

/** An average, or the average of paired differences, with Student's t interval. */
export function mean({ count, sum, squares }: Moments, least = -Infinity): Estimate {
  if (count < 2) return { value: sum, interval: null };
  const average = sum / count;
  const variance = Math.max(0, squares - sum * average) / (count - 1);
  return estimate(average, average, studentT(count - 1) * Math.sqrt(variance / count), least);
}
