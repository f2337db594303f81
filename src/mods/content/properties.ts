import { toId } from '../../data/names.js';
import { checkProperty, type PropertyRow } from '../../data/properties.js';
import type { ContentChange } from './layer.js';
import { describeRow, invalidContent } from './parse.js';

/** What team files state already. A nature, a Poké Ball and the like mean nothing until a mod declares them. */
// prettier-ignore
const MEMBER_WORDS = [
  'species', 'name', 'nickname', 'level', 'item', 'ability', 'trait', 'moves', 'dvs', 'ivs', 'evs', 'statexp', 'stats',
  'happiness', 'friendship', 'ppups', 'gender', 'shiny', 'hptype', 'hiddenpower', 'properties', 'move', 'storedstats',
];

/** Refuses a declaration whose parts do not agree, in the name of the last mod to write to it. */
export function checkDeclarations(rows: readonly PropertyRow[], changes: readonly ContentChange[]): PropertyRow[] {
  const authors = new Map(changes.map(({ number, mod }) => [number, mod]));
  return rows.map((row) => {
    const { name, number, on, type, min, max, values } = row;
    const refuse = (field: string, problem: string): never => {
      throw invalidContent({ mod: authors.get(number)!, subject: describeRow('property', name) }, [field], problem);
    };
    if (on === 'member' && MEMBER_WORDS.includes(toId(name)))
      refuse('name', 'Team files use that word already. Choose another.');
    if (values && type !== 'string') refuse('values', 'Only a property of type "string" has values.');
    if ((min ?? max) !== undefined && type !== 'integer' && type !== 'number')
      refuse(min === undefined ? 'max' : 'min', 'Only a property of type "integer" or "number" has a range.');
    return { ...row, default: checkProperty(row, row.default, (problem) => refuse('default', problem)) };
  });
}
