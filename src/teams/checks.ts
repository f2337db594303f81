import { isRecord } from '../data/json.js';
import { suggest } from '../data/names.js';
import type { Row, Table } from '../data/table.js';
import { quote } from '../data/text.js';
import { isWithin } from '../state/codec.js';
import { FieldError } from './errors.js';

export function checkInteger(value: unknown, low: number, high: number, field: string, label = field): number {
  if (isWithin(value, low, high)) return value;
  throw new FieldError(field, `${label} must be a whole number from ${low} to ${high}, but is ${quote(value)}.`);
}

/** Refuses unknown keys, because a misspelt one would otherwise leave its default in force unnoticed. */
export function checkRecord(value: unknown, keys: readonly string[], field: string): Record<string, unknown> {
  if (!isRecord(value)) throw new FieldError(field, `${field} must be an object, but is ${quote(value)}.`);
  const stray = Object.keys(value).find((key) => !keys.includes(key));
  if (stray === undefined) return value;
  const advice = suggest(stray, keys) || ` The fields are ${keys.join(', ')}.`;
  throw new FieldError(field, `${field} has no field ${quote(stray)}.${advice}`);
}

export function checkName<T extends Row>(table: Table<T>, name: unknown, field = table.kind): T {
  if (typeof name !== 'string') throw new FieldError(field, `the ${table.kind} must be a name, but is ${quote(name)}.`);
  const row = table.find(name);
  if (row) return row;
  const names = table.all.map((known) => known.name);
  const advice =
    suggest(name, names) ||
    ` ${table.kind === 'ability' ? 'Remove it' : 'Use one from Generation 2, by its English name'}, or load the mod that adds it.`;
  throw new FieldError(field, `there is no ${table.kind} ${quote(name)}.${advice}`);
}
