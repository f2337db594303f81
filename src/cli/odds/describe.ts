import { omissionNotes } from '../../data/omissions.js';
import type { ModStamp, TrainerChance } from '../../index.js';
import { SAMPLES } from '../../odds/knock-outs.js';
import type { Chance } from '../../odds/index.js';
import { alignColumns, count, countText } from '../layout.js';
import { type Fate, meanOf, type MoveOdds, type SideOdds, type TurnOdds } from './analysis.js';

const BINS = 12;
const BAR_WIDTH = 30;
/** Sums of probabilities are off by less than this. */
const ROUNDING = 1e-12;
const STATUS_NAMES: Readonly<Record<string, string>> = {
  slp: 'asleep',
  psn: 'poisoned',
  tox: 'badly poisoned',
  brn: 'burned',
  frz: 'frozen',
  par: 'paralysed',
};

/** Only what is impossible or sure is shown as 0% or 100%. */
export function percent(probability: number): string {
  if (probability === 0) return '0%';
  if (probability > 1 - ROUNDING) return '100%';
  return probability < 0.0005 ? '<0.1%' : probability >= 0.9995 ? '>99.9%' : `${(probability * 100).toFixed(1)}%`;
}

const span = <T>(low: T, high: T): string => (low === high ? `${low}` : `${low} to ${high}`);

const table = (rows: readonly (readonly string[])[], left: number): string[] =>
  alignColumns(rows, left, '   ').map((line) => `  ${line}`);

function moveRow({ move, range, knockOut, exact }: MoveOdds, { maxHp }: SideOdds): string[] {
  const chance = exact ? percent(knockOut) : knockOut > 0 ? `at least ${percent(knockOut)}` : 'unknown';
  if (!range.exact) return [move, 'unknown', '', chance];
  if (range.max === 0) return [move, '-', '', chance];
  const share = (damage: number): string => (Math.floor((damage * 1000) / maxHp) / 10).toFixed(1);
  return [move, span(range.min, range.max), `${span(share(range.min), share(range.max))}%`, chance];
}

function describeMoves(side: SideOdds, foe: SideOdds): string[] {
  const rows = [['Move', 'Plain hit', 'Of max HP', 'Knock-out'], ...side.moves.map((move) => moveRow(move, foe))];
  return [`${side.pokemon} (${side.hp}/${side.maxHp} HP) against ${foe.pokemon}`, ...table(rows, 1), ''];
}

/** Empty bins are left out, and each of the others is labelled with the values that it holds. */
function histogram(chances: readonly Chance<number>[]): string[] {
  const least = chances[0]!.value;
  const width = Math.ceil((chances.at(-1)!.value - least + 1) / BINS);
  const bins = new Map<number, { low: number; high: number; sum: number }>();
  for (const { value, probability } of chances) {
    const index = Math.floor((value - least) / width);
    const { low = value, sum = 0 } = bins.get(index) ?? {};
    bins.set(index, { low, high: value, sum: sum + probability });
  }
  const tallest = Math.max(...Array.from(bins.values(), ({ sum }) => sum));
  const rows = Array.from(bins.values(), ({ low, high, sum }) => [
    span(low, high),
    percent(sum),
    '█'.repeat(Math.round((sum / tallest) * BAR_WIDTH)).padEnd(BAR_WIDTH),
  ]);
  return table(rows, 0);
}

function describeFate({ pokemon, faints, hpLost, status }: Fate, exact: boolean): string[] {
  const statuses = Object.entries(status).map(([name, chance]) => `${STATUS_NAMES[name] ?? name} ${percent(chance)}`);
  const heading = `${pokemon}: ${[`faints ${percent(faints)}`, ...statuses].join(', ')}`;
  if (hpLost.length === 0) return [];
  const lost = `  HP lost: ${span(hpLost[0]!.value, hpLost.at(-1)!.value)}`;
  if (hpLost.length === 1 && exact) return ['', heading, lost];
  return ['', heading, exact ? `${lost}, ${meanOf(hpLost).toFixed(1)} on average` : lost, ...histogram(hpLost)];
}

function describeCoverage({ exact, outcomes, unexplored, branches }: TurnOdds): string {
  if (exact) return `Exact: ${count(outcomes, 'outcome')}.`;
  return (
    `Not exact: ${percent(unexplored)} was left unexplored after ${count(branches, 'branch', 'branches')}, ` +
    'so each chance below may be that much higher. Raise --budget, or settle a roll with --given.'
  );
}

export const chanceText = ({ action, name }: TrainerChance): string =>
  action === 'move' ? name : action === 'switch' ? `Switch to ${name}` : `Use ${name}`;

function describeAi({ ai = [], sides }: TurnOdds): string[] {
  if (sides[1]!.choice !== null && ai.length <= 1) return [];
  const rows = ai.map((chance) => [chanceText(chance), percent(chance.probability)]);
  return rows.length > 0 ? ['What the foe does', ...table(rows, 1), ''] : [];
}

function describeKnockOuts({ knockOuts, sides }: TurnOdds): string[] {
  if (!knockOuts) return [];
  const rows = knockOuts.map(({ turn, faints, exact }) => [
    count(turn, 'turn'),
    ...faints.map((chance) => `${exact ? '' : '~'}${percent(chance)}`),
  ]);
  const sampling = `~ Too many ways for the budget: counted in ${countText(SAMPLES)} battles, to within 0.3 points.`;
  return [
    '',
    'Until one faints, with the same choices each turn',
    ...table([['Within', ...sides.map(({ pokemon }) => `${pokemon} faints`)], ...rows], 1),
    ...(knockOuts.at(-1)!.exact ? [] : [sampling]),
  ];
}

interface Terms {
  readonly assumptions: readonly string[];
  readonly mods: readonly ModStamp[];
}

function describeTerms({ badges, assumptions, mods }: TurnOdds & Terms): string[] {
  const story = badges ? [`A story battle. Badges: ${badges.join(', ') || 'none'}.`] : [];
  const lines = [...story, ...assumptions, ...omissionNotes(mods)];
  return lines.length > 0 ? [...lines, ''] : [];
}

export function describeOdds(odds: TurnOdds & Terms): string {
  const [first, second] = odds.sides as [SideOdds, SideOdds];
  return [
    ...describeTerms(odds),
    ...describeMoves(first, second),
    ...describeMoves(second, first),
    ...describeAi(odds),
    `The turn: ${first.pokemon}'s ${first.choice} and ${second.pokemon}'s ${second.choice ?? 'own choice'}`,
    describeCoverage(odds),
    ...odds.sides.flatMap(({ after }) => describeFate(after, odds.exact)),
    ...describeKnockOuts(odds),
  ].join('\n');
}
