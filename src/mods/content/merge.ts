import { produce } from 'immer';
import { isRecord } from '../../data/json.js';

type Fields = Record<string, unknown>;

function givenEntries(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

function mergeInto(draft: Fields, fields: object): void {
  for (const [field, value] of givenEntries(fields)) {
    if (isRecord(value)) mergeInto((draft[field] ??= {}) as Fields, value);
    else draft[field] = value ?? undefined;
  }
}

/** A copy of `row` with `fields` laid over it: objects merge, arrays replace and `null` clears. */
export function merge<Row extends object>(row: Row, fields: object): Row {
  return produce(row, (draft) => mergeInto(draft as Fields, fields));
}

/** The dotted paths of the values that merging `fields` would set, such as `stats.speed`. */
export function leafPaths(fields: object): string[] {
  return givenEntries(fields).flatMap(([field, value]) =>
    isRecord(value) ? leafPaths(value).map((path) => `${field}.${path}`) : [field],
  );
}
