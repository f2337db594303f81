// Every write to a battle goes through one of these, so that a bad value is refused by name and never stored.

import { Gen2Error } from '../data/errors.js';
import type { Row, Table } from '../data/table.js';
import { MAX_DAMAGE } from './declarations.js';
import { isSecret, MAX_TURNS } from './secret.js';

export function isWithin(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function refuseValue(name: string, value: unknown, wanted: string): never {
  const shown = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new Gen2Error('invalid_value', `${name} must be ${wanted}, not ${shown.slice(0, 60)}`);
}

function refuseInteger(name: string, value: unknown, min: number, max: number): never {
  return refuseValue(name, value, `a whole number from ${min} to ${max}`);
}

/** For a range within 32 bits. */
export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  const fits = typeof value === 'number' && (value | 0) === value && value >= min && value <= max;
  return fits ? value | 0 : refuseInteger(name, value, min, max);
}

/** An amount of damage or healing: whole and not negative, and held to what the game's two bytes can carry. */
export function saturate(name: string, amount: number): number {
  return (amount & MAX_DAMAGE) === amount ? amount | 0 : saturateFully(name, amount);
}

function saturateFully(name: string, amount: number): number {
  return amount > MAX_DAMAGE ? MAX_DAMAGE : checkInteger(name, amount, 0, MAX_DAMAGE);
}

export function checkFlag(name: string, value: unknown): boolean {
  return value === true || (value !== false && refuseValue(name, value, 'true or false'));
}

export function checkText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuseValue(name, value, 'text');
}

export function refuseWord(name: string, value: unknown, values: readonly unknown[]): never {
  return refuseValue(name, value, `one of ${JSON.stringify(values)}`);
}

/** Returns the list's own copy, which V8 can compare by address. */
export function checkOneOf<T>(name: string, value: unknown, values: readonly T[]): T {
  for (let index = 0; index < values.length; index++) if (values[index] === value) return values[index]!;
  return refuseWord(name, value, values);
}

export function checkRow<T extends Row>(name: string, row: T, table: Table<T>): T {
  return row && table.at(row.number) === row ? row : refuseValue(name, row, `a ${table.kind} from turn.dex`);
}

export function checkOptionalRow<T extends Row>(name: string, row: T | undefined, table: Table<T>): T | undefined {
  return row === undefined ? row : checkRow(name, row, table);
}

export function checkCountdown(name: string, value: unknown, previous: number): number {
  if (typeof value === 'number' && (value | 0) === value && isSecret(value)) return value;
  const turns = checkInteger(name, value, 0, MAX_TURNS);
  // A step down keeps the secret's margins; any other value is one that the players know.
  return turns > 0 && turns === (previous & MAX_TURNS) - 1 ? previous - 1 : turns;
}
