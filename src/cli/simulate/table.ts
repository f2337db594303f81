import type { Comparison, Estimate, Results, Simulation, TeamResults } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { alignColumns, countText } from '../layout.js';
import {
  DETAIL_COLUMNS,
  detailRows,
  factsOf,
  intervalText,
  isClear,
  LENGTH,
  type Measure,
  PERCENT,
  ranking,
  TIE_MEASURES,
  type Unit,
  valueText,
  winMatrix,
  winMeasures,
} from './figures.js';

/** More teams than this would not fit a terminal. */
const MOST_TEAMS_IN_DETAIL = 4;
const MOST_TEAMS_IN_MATRIX = 12;

/** Labels to the left, figures to the right. */
const aligned = (rows: readonly (readonly string[])[]): string => alignColumns(rows, 1, '  ').join('\n');

function cellOf(estimate: Estimate | undefined, unit: Unit, isChange: boolean): string {
  if (!estimate) return '';
  return `${valueText(estimate, unit, isChange)}${!isChange ? '' : isClear(estimate) ? '*' : ' '}`;
}

function details(team: TeamResults, isChange: boolean): string {
  return aligned([
    [`${oneLine(team.name)}, ${isChange ? 'change ' : ''}a battle`, ...DETAIL_COLUMNS.map(({ heading }) => heading)],
    ...detailRows(team).map(({ label, isMove, figures }) => [
      isMove ? `  ${label}` : label,
      ...DETAIL_COLUMNS.map(({ key, unit }) => cellOf(figures[key], unit, isChange)),
    ]),
  ]);
}

function matrix(results: Results, order: readonly number[], isChange: boolean): string {
  const wins = winMatrix(results);
  return aligned([
    [isChange ? 'Change in wins against' : 'Wins against', ...order.map((_, place) => `${place + 1}`)],
    ...order.map((team, place) => [
      `${place + 1}. ${oneLine(results.teams[team]!.name)}`,
      ...order.map((foe) => cellOf(wins[team]![foe], PERCENT, isChange)),
    ]),
  ]);
}

function standings({ teams }: Results, order: readonly number[]): string {
  const rowOf = ({ name, winRate, lossRate, tieRate }: TeamResults): string[] => [
    oneLine(name),
    ...[winRate, lossRate, tieRate].flatMap((rate) => [valueText(rate, PERCENT), intervalText(rate, PERCENT)]),
  ];
  const headings = ['Wins', 'Losses', 'Ties'].flatMap((heading) => [heading, '95% interval']);
  return aligned([['', ...headings], ...order.map((team) => rowOf(teams[team]!))]);
}

function summary(run: Simulation, measures: readonly Measure[]): string {
  return aligned([
    ['', 'Count', 'Result', '95% interval'],
    ...measures.map(({ label, unit, estimate, count }) => [
      label,
      count ? countText(count(run)) : '',
      valueText(estimate(run), unit),
      intervalText(estimate(run), unit),
    ]),
  ]);
}

function comparedSummary(run: Simulation, comparison: Comparison, measures: readonly Measure[]): string {
  const table = aligned([
    ['', 'Without', 'With', 'Change', '95% interval'],
    ...measures.map(({ label, unit, estimate }) => [
      label,
      valueText(estimate(run), unit),
      valueText(estimate(comparison), unit),
      cellOf(estimate(comparison.change), unit, true),
      intervalText(estimate(comparison.change), unit, true),
    ]),
  ]);
  return `${table}\n\n* The change's 95% interval leaves out zero.`;
}

/** The summary comes last, where a terminal leaves it in view. */
export function formatTable(run: Simulation): string {
  const { comparison, teams } = run;
  const shown = comparison?.change ?? run;
  const isChange = comparison !== undefined;
  const order = ranking(run);
  const hasStandings = teams.length > 2 && !isChange;
  const measures = [...(hasStandings ? [] : winMeasures(run)), ...TIE_MEASURES, LENGTH];
  const parts: string[] = [];
  const addIfFits = (most: number, what: string, make: () => string[]): unknown =>
    teams.length <= most ? parts.push(...make()) : parts.push(`For ${what}, use --html, --csv or --json.`);

  if (teams[0]!.pokemon)
    addIfFits(MOST_TEAMS_IN_DETAIL, 'each Pokémon and move', () =>
      order.map((team) => details(shown.teams[team]!, isChange)),
    );
  if (teams.length > 2) addIfFits(MOST_TEAMS_IN_MATRIX, 'each matchup', () => [matrix(shown, order, isChange)]);
  parts.push(
    factsOf(run)
      .map(([label, text]) => `${label}: ${text}`)
      .join('\n'),
  );
  if (hasStandings) parts.push(standings(run, order));
  parts.push(comparison ? comparedSummary(run, comparison, measures) : summary(run, measures));
  return parts.join('\n\n');
}
