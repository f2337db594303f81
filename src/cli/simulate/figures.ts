import { omissionNotes } from '../../data/omissions.js';
import type { Edit, Estimate, MoveResults, PokemonResults, Results, Simulation, Standing } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { OTHER_MOVES_NAME } from '../../sim/summary.js';
import { countText } from '../layout.js';
import { type Arms, eitherArm, moveArms, partyArms } from './arms.js';

/** How to write one kind of figure. */
export interface Unit {
  readonly scale: number;
  readonly digits: number;
  readonly sign: string;
}

export const PERCENT: Unit = { scale: 100, digits: 1, sign: '%' };
export const TENTHS: Unit = { scale: 1, digits: 1, sign: '' };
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

type Score = Pick<Standing, 'winRate' | 'lossRate'>;

/** Wins less losses, as a share of the battles. Unlike a win rate, it does not take a tie for a loss. */
export const leadOf = ({ winRate, lossRate }: Score): number => winRate.value - lossRate.value;

/** Which way a lead goes, if the intervals of the wins and the losses do not overlap. */
export function leanOf({ winRate: { interval: wins }, lossRate: { interval: losses } }: Score): Lean {
  if (!wins || !losses) return 'level';
  return wins[0] > losses[1] ? 'up' : wins[1] < losses[0] ? 'down' : 'level';
}

export type Lean = 'up' | 'down' | 'level';

/** A line of a run's summary, which can be read from its results, a comparison's or their change. */
export interface Measure<Figures = Results> {
  readonly label: string;
  readonly unit: Unit;
  readonly estimate: (results: Figures) => Estimate;
  readonly count?: (results: Figures) => number;
  readonly lean?: (results: Figures) => Lean;
}

/** The teams' numbers, by wins less losses. Two teams stay in the order given. */
export function ranking({ teams }: Results): number[] {
  const order = teams.map((_, team) => team);
  return teams.length === 2 ? order : order.sort((a, b) => leadOf(teams[b]!) - leadOf(teams[a]!));
}

export function winMeasures(run: Results, labelOf = (team: number) => oneLine(run.teams[team]!.name)): Measure[] {
  return ranking(run).map((team) => ({
    label: `${labelOf(team)} wins`,
    unit: PERCENT,
    estimate: ({ teams }) => teams[team]!.winRate,
    count: ({ wins }) => wins[team]!,
    lean: ({ teams }) => leanOf(teams[team]!),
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

/** How a team fared against a foe. */
export type Matchup = Pick<Standing, 'winRate' | 'lossRate' | 'tieRate'>;

/** Looks a matchup up from either side. There is none for two teams that have not played. */
export function matchupsOf({ teams, matchups }: Results): (team: number, foe: number) => Matchup | undefined {
  const byPair = teams.map((): Standing[] => []);
  for (const matchup of matchups) if (matchup.battles > 0) byPair[matchup.teams[0]]![matchup.teams[1]] = matchup;
  return (team, foe) => {
    const mirrored = byPair[foe]![team];
    if (!mirrored) return byPair[team]![foe];
    return { winRate: mirrored.lossRate, lossRate: mirrored.winRate, tieRate: mirrored.tieRate };
  };
}

export const DETAIL_COLUMNS = [
  { key: 'useRate', heading: 'Sent out', unit: PERCENT },
  { key: 'uses', heading: 'Uses', unit: HUNDREDTHS },
  { key: 'damage', heading: 'Damage', unit: TENTHS },
  { key: 'knockOuts', heading: 'Knock-outs', unit: HUNDREDTHS },
  { key: 'damageTaken', heading: 'Damage taken', unit: TENTHS },
  { key: 'faintRate', heading: 'Fainted', unit: PERCENT },
] as const;

type Figures = Partial<Record<(typeof DETAIL_COLUMNS)[number]['key'], Estimate>>;

/** A Pokémon, or one of the moves of the Pokémon above it. */
export interface DetailRow {
  readonly label: string;
  readonly isMove: boolean;
  readonly figures: Arms<Figures>;
}

const isWorthShowing = ({ before, after }: Arms<MoveResults>): boolean =>
  [before, after].some((move) => move && (move.name !== OTHER_MOVES_NAME || move.uses.value !== 0));

const nameOf = ({ name, species }: PokemonResults): string => (name === species ? name : `${name} (${species})`);

export function detailRows(run: Simulation, team: number): DetailRow[] {
  return partyArms(run, team).flatMap((member) => [
    { label: oneLine(nameOf(eitherArm(member))), isMove: false, figures: member },
    ...moveArms(member)
      .filter(isWorthShowing)
      .map((move) => ({ label: oneLine(eitherArm(move).name), isMove: true, figures: move })),
  ]);
}

/** Such as `Changed move Thunder`. */
export const editHeading = ({ action, kind, name }: Edit): string =>
  oneLine(`${action[0]!.toUpperCase()}${action.slice(1)} ${kind} ${name}`);

export function rulesText({ mods, fingerprint }: Simulation['rules']): string {
  return mods.length === 0 ? 'cartridge' : `${mods.map(({ id }) => id).join(' + ')} (${fingerprint})`;
}

export type Fact = readonly [label: string, text: string];

/** Adds what every report says of its rules and seed, and leaves out the facts that have no text. */
export function withRulesFacts(
  run: Pick<Simulation, 'rules' | 'seed'> & { readonly comparison?: Pick<Simulation, 'rules'> },
  before: readonly (readonly [string, string | undefined])[],
): Fact[] {
  const { comparison } = run;
  const facts: typeof before = [
    ...before,
    ['Rules', rulesText(run.rules)],
    ['Compared with', comparison && rulesText(comparison.rules)],
    ['Left out', omissionNotes((comparison ?? run).rules.mods).join(' ') || undefined],
    ['Seed', run.seed],
  ];
  return facts.flatMap(([label, text]) => (text === undefined ? [] : [[label, oneLine(text)]]));
}

export const playedText = ({
  partial,
  battles,
  planned,
}: Pick<Simulation, 'partial' | 'battles' | 'planned'>): string =>
  `${partial ? `PARTIAL, stopped after ${countText(battles)} of ` : ''}${countText(planned)}`;

/** What was played. */
export function factsOf(run: Simulation): Fact[] {
  const { planned, bots, teams, matchups } = run;
  const each =
    teams.length > 2 ? ` (${countText(planned / matchups.length)} for each pair of ${teams.length} teams)` : '';
  const isOneBot = new Set(bots).size === 1;
  const facts = withRulesFacts(run, [
    ['Battles', `${playedText(run)}${each}`],
    ['Bots', isOneBot ? bots[0] : teams.map(({ name }, team) => `${bots[team]} for ${name}`).join(', ')],
  ]);
  return [...facts, ['Turn limit', countText(run.turnLimit)]];
}
