import { MOVE_FACTS } from '../../effects/move-facts.js';
import { NEUTRAL } from '../../src/data/dex.js';
import { comment, listing, method } from './source.js';

interface WorkingValue {
  readonly type: 'number' | 'boolean' | 'Move' | 'Type';
  /** The source of its value as a move starts. `move` is that move. */
  readonly first: string;
  readonly doc?: string;
}

const figure = (first: string | number, doc?: string): WorkingValue => ({ type: 'number', first: `${first}`, doc });
const fact = (doc?: string): WorkingValue => ({ type: 'boolean', first: 'false', doc });

/** One move's scratch values. They start afresh with each move, so they are no part of the battle's state. */
const WORKING_VALUES: Readonly<Record<string, WorkingValue>> = {
  move: { type: 'Move', first: 'move' },
  type: { type: 'Type', first: 'move.type' },
  power: figure('move.power'),
  accuracy: figure('move.accuracyByte', 'Out of 256, with 255 for a sure hit.'),
  attack: figure(1, 'With `defense` and `level`, what `damageStats` gives the formula.'),
  defense: figure(1),
  level: figure(1),
  effectiveness: figure(NEUTRAL, 'The type multiplier in tenths.'),
  missed: fact(),
  effectFailed: fact("The side effect's roll failed."),
  blocked: fact('A `targeted` hook has blocked it, which is a miss too.'),
  ...Object.fromEntries(Object.entries(MOVE_FACTS).map(([name, doc]) => [name, fact(doc)])),
  hits: figure(0, 'Hits landed so far.'),
  hitsLeft: figure(0, 'Those that a multi-hit move has yet to try.'),
  origin: figure(0, '@internal One of `Origin`.'),
  place: figure('move.entry', "@internal The next step's place in the program."),
  jumps: figure(0, '@internal'),
};

const MAX_FIGURE = '0xffff';

function checkOf(name: string, { type, first }: WorkingValue): string {
  const [label, value] = [`'turn.${name}'`, `this.${name}`];
  if (type === 'boolean') return `if (${value} !== false) checkFlag(${label}, ${value});`;
  if (type === 'number')
    return `if ((${value} & ${MAX_FIGURE}) !== ${value}) checkInteger(${label}, ${value}, 0, ${MAX_FIGURE});`;
  return `if (${value} !== ${first.replace('move', 'known')}) checkRow(${label}, ${value}, dex.${type.toLowerCase()});`;
}

export function workingValuesClass(): string {
  const values = Object.entries(WORKING_VALUES);
  const reset = values.map(([name, { first }]) => `this.${name} = ${first};`);
  const open = values.filter(([, { doc }]) => !doc?.startsWith('@internal'));
  return [
    "/** One move's scratch values. */",
    'export abstract class WorkingValues {',
    ...values.map(([name, { type, doc }]) => `${comment(doc)}${name}: ${type};`),
    '',
    method('', 'constructor(move: Move)', reset),
    method('Starts them afresh, at the top of the list of a move.', 'beginMove(move: Move): void', reset),
    method(
      "They are plain properties, for speed, so a mod's writes are checked afterwards. `known` is a good move.",
      'checkWorkingValues(dex: Dex, known: Move): void',
      open.map(([name, value]) => checkOf(name, value)),
    ),
    ...listing(values.map(([key, { type }]) => ({ key, type }))),
    '}\n',
  ].join('\n');
}
