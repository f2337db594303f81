import type { ChanceRoll, PickRoll, RangeRoll, Roll } from '../state/rolls.js';

const always = (): boolean => true;
const never = (): boolean => false;

const ifLikely = ({ times, outOf }: ChanceRoll): boolean => times * 2 > outOf;

const AI_CHANCES = ['aiCautious', 'aiItem', 'aiOpportunist', 'aiRisky', 'aiSetup', 'aiSmart', 'aiSwitch'];

const CHANCES = new Map<string, (roll: ChanceRoll) => boolean>([
  ...['accuracy', 'attract', 'catch', 'escape', 'protect', 'speedTie', 'switchOrder'].map(
    (name) => [name, always] as const,
  ),
  ...['confusion', 'critical', 'focusBand', 'foeFails', 'kingsRock', 'paralysis', 'quickClaw', 'thaw', 'wildFlees'].map(
    (name) => [name, never] as const,
  ),
  // A side effect of "100%" is rolled too, at 255 in 256.
  ['effectChance', ifLikely],
  ...AI_CHANCES.map((name) => [name, ifLikely] as const),
]);

// prettier-ignore
const RANGES = new Set([
  'bideTurns', 'confusionTurns', 'damage', 'disableTurns', 'encoreTurns', 'fatigueTurns', 'psywave', 'rampageTurns',
  'sleepTurns', 'spite', 'trapTurns', 'triAttack', 'tripleKick', 'levelContest', 'napTurns',
]);
const LOW_RANGES = new Set(['obeys', 'disobeys']);

// prettier-ignore
const PICKS = new Set([
  'conversion', 'conversion2', 'forceSwitch', 'magnitude', 'metronome', 'multiHit', 'present', 'sleepTalk',
  'aiReplacement', 'aiTie', 'disobedientMove', 'idles', 'wildMove',
]);

export const GAME_ROLLS: readonly string[] = [...CHANCES.keys(), ...RANGES, ...LOW_RANGES, ...PICKS];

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
  return low === high || LOW_RANGES.has(name) ? [low] : RANGES.has(name) ? [high] : undefined;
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
