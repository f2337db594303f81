import { WORKING_VALUES, type WorkingValue } from '../../src/state/engine-state.js';
import { comment, listing, method } from './source.js';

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
