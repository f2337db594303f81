import { freezeDeep } from '../data/json.js';
import { type Estimate, mean, meanChange, rate, rateChange } from './intervals.js';
import type { Moments, Sheet, Tally } from './tally.js';

/** Where one figure's totals are on any sheet. */
export type Column = (sheet: Sheet) => Moments;

/** Turns columns into figures: those of one rule set, or the changes between two. */
export interface Reader {
  totals(column: Column): Moments;
  rate(column: Column): Estimate;
  mean(column: Column): Estimate;
}

/** A large round robin has a million rates with few values between them, so equal ones are one frozen object. */
function shared(estimator: typeof rate): typeof rate {
  const known = new Map<string, Estimate>();
  return (moments) => {
    const key = `${moments.count} ${moments.sum} ${moments.squares}`;
    if (!known.has(key)) known.set(key, freezeDeep(estimator(moments)));
    return known.get(key)!;
  };
}

export function levels(sheet: Sheet): Reader {
  const rateOf = shared(rate);
  return {
    totals: (column) => column(sheet),
    rate: (column) => rateOf(column(sheet)),
    mean: (column) => mean(column(sheet)),
  };
}

export function changes([before, after, differences]: Tally): Reader {
  const rateOf = shared(rateChange);
  return {
    totals: (column) => column(differences!),
    rate: (column) => rateOf(column(differences!)),
    mean: (column) => meanChange(column(differences!), column(before!), column(after!)),
  };
}
