import type { Edit, Estimate, Results, Simulation, TeamResults } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { alignColumns, count, countText } from '../layout.js';
import type { Compared } from './arms.js';
import {
  DETAIL_COLUMNS,
  detailRows,
  editHeading,
  type Fact,
  factsOf,
  intervalText,
  isClear,
  LENGTH,
  matchupsOf,
  type Measure,
  PERCENT,
  ranking,
  TIE_MEASURES,
  type Unit,
  valueText,
  winMeasures,
} from './figures.js';

/** More teams than this would not fit a terminal. */
const MOST_TEAMS_IN_DETAIL = 4;
const MOST_TEAMS_IN_MATRIX = 12;
const MOST_EDITS = 30;

/** Labels to the left, figures to the right. */
const aligned = (rows: readonly (readonly string[])[]): string => alignColumns(rows, 1, '  ').join('\n');

function cellOf(estimate: Estimate | undefined, unit: Unit, isChange: boolean): string {
  if (!estimate) return '';
  return `${valueText(estimate, unit, isChange)}${!isChange ? '' : isClear(estimate) ? '*' : ' '}`;
}

/** In a comparison, a row that has no change gives its own figures, and says under which rules. */
function details(run: Simulation, team: number): string {
  const isComparison = run.comparison !== undefined;
  const title = `${oneLine(run.teams[team]!.name)}, ${isComparison ? 'change ' : ''}a battle`;
  const rows = detailRows(run, team).flatMap(({ label, isMove, figures: { before, after, change } }) => {
    const row = (note: string, figures: typeof before, pad = ''): string[][] => {
      if (!figures) return [];
      const cells = DETAIL_COLUMNS.map(({ key, unit }) => cellOf(figures[key], unit, figures === change) + pad);
      return [[`${isMove ? '  ' : ''}${label}${note}`, ...cells]];
    };
    if (change || !isComparison) return row('', change ?? before);
    return [...row(', without the mod', before, ' '), ...row(', with the mod', after, ' ')];
  });
  return aligned([[title, ...DETAIL_COLUMNS.map(({ heading }) => heading)], ...rows]);
}

export function editLines(edits: readonly Edit[]): string {
  const lines = edits.slice(0, MOST_EDITS).flatMap((edit) => {
    const fields = edit.fields.map(({ field, before, after }) => oneLine(`${field}: ${before} -> ${after}`));
    if (fields.length === 1) return [`${editHeading(edit)}, ${fields[0]}`];
    return [editHeading(edit), ...fields.map((text) => `  ${text}`)];
  });
  const rest = edits.length - MOST_EDITS;
  if (rest > 0) lines.push(`For ${count(rest, 'more edit')}, use --html or --json.`);
  return lines.join('\n') || 'The mod edits nothing.';
}

function matrix(results: Results, order: readonly number[], isChange: boolean): string {
  const matchupOf = matchupsOf(results);
  return aligned([
    [isChange ? 'Change in wins against' : 'Wins against', ...order.map((_, place) => `${place + 1}`)],
    ...order.map((team, place) => [
      `${place + 1}. ${oneLine(results.teams[team]!.name)}`,
      ...order.map((foe) => cellOf(matchupOf(team, foe)?.winRate, PERCENT, isChange)),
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

function summary<Figures>(run: Figures, measures: readonly Measure<Figures>[], title: string): string {
  return aligned([
    [title, 'Count', 'Result', '95% interval'],
    ...measures.map(({ label, unit, estimate, count }) => [
      label,
      count ? countText(count(run)) : '',
      valueText(estimate(run), unit),
      intervalText(estimate(run), unit),
    ]),
  ]);
}

export const CLEAR_CHANGE = "* The change's 95% interval leaves out zero.";

export const factLines = (facts: readonly Fact[]): string =>
  facts.map(([label, text]) => `${label}: ${text}`).join('\n');

/** A row for each measure: its figure, or in a comparison both and their change. */
export function measureTable<Figures>(
  run: Compared<Figures>,
  measures: readonly Measure<Figures>[],
  title = '',
): string {
  const { comparison } = run;
  if (!comparison) return summary(run, measures, title);
  return aligned([
    [title, 'Without', 'With', 'Change', '95% interval'],
    ...measures.map(({ label, unit, estimate }) => [
      label,
      valueText(estimate(run), unit),
      valueText(estimate(comparison), unit),
      cellOf(estimate(comparison.change), unit, true),
      intervalText(estimate(comparison.change), unit, true),
    ]),
  ]);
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
    addIfFits(MOST_TEAMS_IN_DETAIL, 'each Pokémon and move', () => order.map((team) => details(run, team)));
  if (teams.length > 2) addIfFits(MOST_TEAMS_IN_MATRIX, 'each matchup', () => [matrix(shown, order, isChange)]);
  if (comparison) parts.push(editLines(comparison.edits));
  parts.push(factLines(factsOf(run)));
  if (hasStandings) parts.push(standings(run, order));
  parts.push(measureTable<Results>(run, measures), ...(isChange ? [CLEAR_CHANGE] : []));
  return parts.join('\n\n');
}
