import { MAX_LEVEL } from './member.js';
import type { SpeciesRow } from './rows.js';

type Growth = SpeciesRow['growth'];

const CURVES: Readonly<Record<Growth, (level: number) => number>> = {
  mediumFast: (n) => n ** 3,
  slightlyFast: (n) => (3 * n ** 3) / 4 + 10 * n ** 2 - 30,
  slightlySlow: (n) => (3 * n ** 3) / 4 + 20 * n ** 2 - 70,
  mediumSlow: (n) => (6 * n ** 3) / 5 - 15 * n ** 2 + 100 * n - 140,
  fast: (n) => (4 * n ** 3) / 5,
  slow: (n) => (5 * n ** 3) / 4,
};

const TOTALS = new Map(
  Object.entries(CURVES).map(([growth, curve]) => [
    growth,
    Int32Array.from({ length: MAX_LEVEL + 1 }, (_, level) => Math.max(0, curve(level))),
  ]),
);

/** The total experience at which a species reaches a level. */
export function expAtLevel({ growth }: Pick<SpeciesRow, 'growth'>, level: number): number {
  return TOTALS.get(growth)![level]!;
}
