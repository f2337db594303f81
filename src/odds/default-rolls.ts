import type { ChanceRoll, PickRoll, RangeRoll, Roll } from '../state/rolls.js';

const always = (): boolean => true;
const never = (): boolean => false;

const CHANCES = new Map<string, (roll: ChanceRoll) => boolean>([
  ...['accuracy', 'attract', 'protect', 'speedTie', 'switchOrder'].map((name) => [name, always] as const),
  ...['confusion', 'critical', 'focusBand', 'kingsRock', 'paralysis', 'quickClaw', 'thaw'].map(
    (name) => [name, never] as const,
  ),
  // A side effect of "100%" is rolled too, at 255 in 256.
  ['effectChance', ({ times, outOf }) => times * 2 > outOf],
]);

// prettier-ignore
const RANGES = new Set([
  'bideTurns', 'confusionTurns', 'damage', 'disableTurns', 'encoreTurns', 'fatigueTurns', 'psywave', 'rampageTurns',
  'sleepTurns', 'spite', 'trapTurns', 'triAttack', 'tripleKick',
]);

// prettier-ignore
const PICKS = new Set([
  'conversion', 'conversion2', 'forceSwitch', 'magnitude', 'metronome', 'multiHit', 'present', 'sleepTalk',
]);

export const GAME_ROLLS: readonly string[] = [...CHANCES.keys(), ...RANGES, ...PICKS];

/** The values of a pick that can come up. */
export function candidatesOf<T>({ values, weights }: PickRoll<T>): readonly T[] {
  return weights ? values.filter((_, at) => weights[at]! > 0) : values;
}

export const isCertain = ({ times, outOf }: ChanceRoll): boolean => times === 0 || times >= outOf;

function chanceDefault(roll: ChanceRoll): [boolean] | undefined {
  if (isCertain(roll)) return [roll.times > 0];
  const decide = CHANCES.get(roll.name);
  return decide && [decide(roll)];
}

function rangeDefault({ name, low, high }: RangeRoll): [number] | undefined {
  return low === high || RANGES.has(name) ? [high] : undefined;
}

function pickDefault(roll: PickRoll): [unknown] | undefined {
  const { name, values, weights } = roll;
  if (!PICKS.has(name) && candidatesOf(roll).length > 1) return undefined;
  return [values[weights ? weights.indexOf(Math.max(...weights)) : 0]];
}

/** What an unforced roll gives, in a list of one, since a pick may give undefined. A sure thing needs no default. */
export function defaultOf(roll: Roll): [unknown] | undefined {
  return roll.kind === 'chance' ? chanceDefault(roll) : roll.kind === 'range' ? rangeDefault(roll) : pickDefault(roll);
}
