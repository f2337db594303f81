import type { Estimate, Results, Simulation } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { rulesText } from './figures.js';

type Cell = string | number | boolean | undefined;

const SUBJECT_COLUMNS = ['scope', 'team', 'opponent', 'pokemon', 'move', 'measure', 'battles'] as const;
const COMPARISON_COLUMNS = ['with_mod', 'with_mod_low', 'with_mod_high', 'change', 'change_low', 'change_high'];

type Subject = Partial<Record<(typeof SUBJECT_COLUMNS)[number], Cell>>;

interface Figure {
  readonly subject: Subject;
  readonly estimate: Estimate;
}

/** What a spreadsheet would take for a formula, a number, a truth value or a date. */
const NOT_PLAIN_TEXT = /^(\P{L}|(true|false) *$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)/iu;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = oneLine(cell);
  return `"${NOT_PLAIN_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

const isEstimate = (value: unknown): value is Estimate => Object.hasOwn(Object(value) as object, 'interval');

function* figuresIn(holder: object, subject: Subject): Generator<Figure> {
  for (const [measure, estimate] of Object.entries(holder)) {
    if (isEstimate(estimate)) yield { subject: { ...subject, measure }, estimate };
  }
}

function* figuresOf(results: Results): Generator<Figure> {
  yield* figuresIn(results, { scope: 'run', battles: results.battles });
  for (const team of results.teams) {
    const subject = { team: team.name, battles: team.battles };
    yield* figuresIn(team, { ...subject, scope: 'team' });
    for (const member of team.pokemon ?? []) {
      yield* figuresIn(member, { ...subject, scope: 'pokemon', pokemon: member.name });
      for (const move of member.moves)
        yield* figuresIn(move, { ...subject, scope: 'move', pokemon: member.name, move: move.name });
    }
  }
  for (const matchup of results.matchups) {
    const [team, opponent] = matchup.teams.map((index) => results.teams[index]!.name);
    yield* figuresIn(matchup, { scope: 'matchup', team, opponent, battles: matchup.battles });
  }
}

const cellsOf = ({ estimate: { value, interval } }: Figure): Cell[] => [value, interval?.[0], interval?.[1]];

/** One row for each figure, which suits a pivot table. Every row names its run, so that files can be joined. */
export function formatCsv(run: Simulation): string {
  const { comparison } = run;
  const compared = comparison ? [[...figuresOf(comparison)], [...figuresOf(comparison.change)]] : [];
  const facts = {
    seed: run.seed,
    bots: (new Set(run.bots).size === 1 ? run.bots.slice(0, 1) : run.bots).join(' '),
    rules: rulesText(run.rules),
    ...(comparison && { compared_rules: rulesText(comparison.rules) }),
    partial: run.partial,
  };
  const heading = [
    ...SUBJECT_COLUMNS,
    'value',
    'low',
    'high',
    ...(comparison ? COMPARISON_COLUMNS : []),
    ...Object.keys(facts),
  ];
  const rows = Array.from(figuresOf(run), (figure, row) => {
    const figures = [figure, ...compared.map((others) => others[row]!)];
    const cells = [...SUBJECT_COLUMNS.map((column) => figure.subject[column]), ...figures.flatMap(cellsOf)];
    return [...cells, ...Object.values(facts)].map(field).join(',');
  });
  return [heading.join(','), ...rows].join('\n');
}
