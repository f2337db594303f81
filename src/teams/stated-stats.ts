import { isRecord } from '../data/json.js';
import { type Dvs, MAX_STAT_EXP, type Member } from '../data/member.js';
import type { SpeciesRow } from '../data/rows.js';
import { FieldError } from './errors.js';
import { computeStats, STAT_LABELS } from './stats.js';
import type { Training } from './training.js';

const KEYS = ['hp', 'atk', 'def', 'spe', 'spa', 'spd'];
const WORST: Dvs = { attack: 0, defense: 0, speed: 0, special: 0 };
const BEST: Dvs = { attack: 15, defense: 15, speed: 15, special: 15 };
const UNTRAINED = [0, 0, 0, 0, 0];
const TRAINED = UNTRAINED.map(() => MAX_STAT_EXP);

/**
 * Reads a paste's `Stats:` line. The game works stats out only now and then, so they may lag behind stat experience,
 * but ones that this Pokémon could never show mean that the line is stale or mistyped.
 */
export function readStatedStats(line: unknown, { stats }: SpeciesRow, { level }: Member, training: Training): number[] {
  const given = KEYS.map((key) => (isRecord(line) ? line[key] : undefined));
  const { dvs, statExp = TRAINED } = training;
  const isFullyTrained = training.statExp?.every((value) => value === MAX_STAT_EXP);
  const lowest = computeStats(stats, level, dvs ?? WORST, isFullyTrained ? TRAINED : UNTRAINED);
  const highest = computeStats(stats, level, dvs ?? BEST, statExp);
  return given.map((stat, index) => {
    const [label, low, high] = [STAT_LABELS[index]!, lowest[index]!, highest[index]!];
    if (stat === undefined) throw new FieldError('storedStats', `its stats leave out ${label}. Give all six.`);
    if (typeof stat === 'number' && stat >= low && stat <= high) return stat;
    throw new FieldError(
      'storedStats',
      `at level ${level} its ${label} is ${low === high ? low : `from ${low} to ${high}`}, but the file says ` +
        `${JSON.stringify(stat)}. Correct the "Stats:" line, or remove it to have them worked out.`,
    );
  });
}
