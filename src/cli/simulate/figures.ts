import type { Estimate, MoveResults, PokemonResults, Results, Simulation, TeamResults } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { OTHER_MOVES_NAME } from '../../sim/summary.js';
import { countText } from '../layout.js';

/** How to write one kind of figure. */
export interface Unit {
  readonly scale: number;
  readonly digits: number;
  readonly sign: string;
}

export const PERCENT: Unit = { scale: 100, digits: 1, sign: '%' };
const TENTHS: Unit = { scale: 1, digits: 1, sign: '' };
const HUNDREDTHS: Unit = { scale: 1, digits: 2, sign: '' };

function digitsOf(value: number, { scale, digits }: Unit, isChange: boolean): string {
  const text = Math.abs(value * scale).toFixed(digits);
  return Number(text) === 0 ? text : `${value < 0 ? '-' : isChange ? '+' : ''}${text}`;
}

export const valueText = ({ value }: Estimate, unit: Unit, isChange = false): string =>
  `${digitsOf(value, unit, isChange)}${unit.sign}`;

export function intervalText({ interval }: Estimate, unit: Unit, isChange = false): string {
  return interval ? `${interval.map((end) => digitsOf(end, unit, isChange)).join(' to ')}${unit.sign}` : '';
}

/** A change whose interval leaves out zero. */
export const isClear = ({ interval }: Estimate): boolean => interval !== null && interval[0] * interval[1] > 0;

/** A line of a run's summary, which can be read from its results, a comparison's or their change. */
export interface Measure {
  readonly label: string;
  readonly unit: Unit;
  readonly estimate: (results: Results) => Estimate;
  readonly count?: (results: Results) => number;
}

/** The teams' numbers, best first. Two teams stay in the order given. */
export function ranking({ teams }: Results): number[] {
  const order = teams.map((_, team) => team);
  return teams.length === 2 ? order : order.sort((a, b) => teams[b]!.winRate.value - teams[a]!.winRate.value);
}

export function winMeasures(run: Results): Measure[] {
  return ranking(run).map((team) => ({
    label: `${oneLine(run.teams[team]!.name)} wins`,
    unit: PERCENT,
    estimate: ({ teams }) => teams[team]!.winRate,
    count: ({ wins }) => wins[team]!,
  }));
}

export const TIE_MEASURES: readonly Measure[] = [
  { label: 'Ties', unit: PERCENT, estimate: ({ tieRate }) => tieRate, count: ({ ties }) => ties },
  {
    label: 'Ties at the turn limit',
    unit: PERCENT,
    estimate: ({ turnLimitRate }) => turnLimitRate,
    count: ({ turnLimits }) => turnLimits,
  },
];

export const LENGTH: Measure = { label: 'Turns a battle', unit: TENTHS, estimate: ({ length }) => length };

/** How often each team beat each other one: `[row][column]`, with nothing where the two have not played. */
export function winMatrix({ teams, matchups }: Results): (Estimate | undefined)[][] {
  const matrix = teams.map((): (Estimate | undefined)[] => []);
  for (const { teams: pair, battles, winRate, lossRate } of matchups) {
    if (battles === 0) continue;
    matrix[pair[0]]![pair[1]] = winRate;
    matrix[pair[1]]![pair[0]] = lossRate;
  }
  return matrix;
}

export const DETAIL_COLUMNS = [
  { key: 'useRate', heading: 'Sent out', unit: PERCENT },
  { key: 'uses', heading: 'Uses', unit: HUNDREDTHS },
  { key: 'damage', heading: 'Damage', unit: TENTHS },
  { key: 'knockOuts', heading: 'Knock-outs', unit: HUNDREDTHS },
  { key: 'damageTaken', heading: 'Damage taken', unit: TENTHS },
  { key: 'faintRate', heading: 'Fainted', unit: PERCENT },
] as const;

/** A Pokémon, or one of the moves of the Pokémon above it. */
export interface DetailRow {
  readonly label: string;
  readonly isMove: boolean;
  readonly figures: Partial<Record<(typeof DETAIL_COLUMNS)[number]['key'], Estimate>>;
}

const isWorthShowing = ({ name, uses }: MoveResults): boolean => name !== OTHER_MOVES_NAME || uses.value !== 0;

const labelOf = ({ name, species }: PokemonResults): string => (name === species ? name : `${name} (${species})`);

export function detailRows({ pokemon = [] }: TeamResults): DetailRow[] {
  return pokemon.flatMap((member) => [
    { label: oneLine(labelOf(member)), isMove: false, figures: member },
    ...member.moves.filter(isWorthShowing).map((move) => ({ label: oneLine(move.name), isMove: true, figures: move })),
  ]);
}

export function rulesText({ mods, fingerprint }: Simulation['rules']): string {
  return mods.length === 0 ? 'cartridge' : `${mods.map(({ id }) => id).join(' + ')} (${fingerprint})`;
}

/** What was played, as labels and their text. */
export function factsOf(run: Simulation): [string, string][] {
  const { battles, planned, bots, teams, matchups, comparison } = run;
  const each =
    teams.length > 2 ? ` (${countText(planned / matchups.length)} for each pair of ${teams.length} teams)` : '';
  const isOneBot = new Set(bots).size === 1;
  const facts: [string, string | undefined][] = [
    ['Battles', `${run.partial ? `PARTIAL, stopped after ${countText(battles)} of ` : ''}${countText(planned)}${each}`],
    ['Bots', isOneBot ? bots[0] : teams.map(({ name }, team) => `${bots[team]} for ${name}`).join(', ')],
    ['Rules', rulesText(run.rules)],
    ['Compared with', comparison && rulesText(comparison.rules)],
    ['Seed', run.seed],
    ['Turn limit', countText(run.turnLimit)],
  ];
  return facts.flatMap(([label, text]) => (text === undefined ? [] : [[label, oneLine(text)]]));
}
