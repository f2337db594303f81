import type { Estimate, Simulation } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { type Arms, armsOf, eitherArm, moveArms, partyArms } from './arms.js';
import { rulesText } from './figures.js';

type Cell = string | number | boolean | undefined;

const SUBJECT_COLUMNS = ['scope', 'team', 'opponent', 'pokemon', 'move', 'measure', 'battles'] as const;
const COMPARISON_COLUMNS = ['with_mod', 'with_mod_low', 'with_mod_high', 'change', 'change_low', 'change_high'];

type Subject = Partial<Record<(typeof SUBJECT_COLUMNS)[number], Cell>>;

/** What a spreadsheet would take for a formula, a number, a truth value or a date. */
const NOT_PLAIN_TEXT = /^(\P{L}|(true|false) *$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)/iu;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = oneLine(cell);
  return `"${NOT_PLAIN_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

const isEstimate = (value: unknown): value is Estimate => Object.hasOwn(Object(value) as object, 'interval');

/** Each thing that has figures, with the cells that name it. */
function* subjectsOf(run: Simulation): Generator<[Subject, Arms<object>]> {
  yield [{ scope: 'run', battles: run.battles }, armsOf(run, (results) => results)];
  for (const [index, { name: team, battles }] of run.teams.entries()) {
    yield [{ scope: 'team', team, battles }, armsOf(run, ({ teams }) => teams[index])];
    for (const member of partyArms(run, index)) {
      const subject = { team, battles, pokemon: eitherArm(member).name };
      yield [{ ...subject, scope: 'pokemon' }, member];
      for (const move of moveArms(member)) yield [{ ...subject, scope: 'move', move: eitherArm(move).name }, move];
    }
  }
  for (const [index, { teams: pair, battles }] of run.matchups.entries()) {
    const [team, opponent] = pair.map((each) => run.teams[each]!.name);
    yield [{ scope: 'matchup', team, opponent, battles }, armsOf(run, ({ matchups }) => matchups[index])];
  }
}

function cellsOf(holder: object | undefined, measure: string): Cell[] {
  const estimate = (holder as Record<string, Estimate> | undefined)?.[measure];
  return [estimate?.value, estimate?.interval?.[0], estimate?.interval?.[1]];
}

/** One line for each figure, which suits a pivot table. Every line names its run, so that files can be joined. */
export function* csvPieces(run: Simulation): Generator<string> {
  const { comparison } = run;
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
  const ending = Object.values(facts).map(field).join(',');
  yield heading.join(',');
  for (const [subject, arms] of subjectsOf(run)) {
    const holders = comparison ? [arms.before, arms.after, arms.change] : [arms.before];
    for (const [measure, value] of Object.entries(eitherArm(arms))) {
      if (!isEstimate(value)) continue;
      const names = SUBJECT_COLUMNS.map((column) => (column === 'measure' ? measure : subject[column]));
      const figures = holders.flatMap((holder) => cellsOf(holder, measure));
      yield `\n${[...names, ...figures].map(field).join(',')},${ending}`;
    }
  }
}
