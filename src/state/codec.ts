import type { Dex } from '../data/dex.js';
import { Gen2Error } from '../data/errors.js';
import type { Dvs } from '../data/member.js';
import type { Row } from '../data/table.js';
import { byteAt, BYTES_IN_CELL, withByte } from './bytes.js';
import { MAX_DAMAGE } from './declarations.js';
import type { FieldType } from './field-types.js';
import { isSecret, MAX_TURNS } from './secret.js';

const DV_NAMES = ['attack', 'defense', 'speed', 'special'] as const;

export function isWithin(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function refuseValue(name: string, value: unknown, wanted: string): never {
  const shown = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new Gen2Error('invalid_value', `${name} must be ${wanted}, not ${shown.slice(0, 60)}`);
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  return isWithin(value, min, max) ? value : refuseInteger(name, value, min, max);
}

function refuseInteger(name: string, value: unknown, min: number, max: number): never {
  return refuseValue(name, value, `a whole number from ${min} to ${max}`);
}

/** An amount of damage or healing: whole and not negative, and held to what the game's two bytes can carry. */
export function saturate(name: string, amount: number): number {
  return (amount & MAX_DAMAGE) === amount ? amount : saturateFully(name, amount);
}

function saturateFully(name: string, amount: number): number {
  return amount > MAX_DAMAGE ? MAX_DAMAGE : checkInteger(name, amount, 0, MAX_DAMAGE);
}

export function checkFlag(name: string, value: unknown): number {
  return value === true ? 1 : value === false ? 0 : refuseValue(name, value, 'true or false');
}

export function checkText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuseValue(name, value, 'text');
}

export function checkOneOf(name: string, value: unknown, values: readonly unknown[]): number {
  for (let index = 0; index < values.length; index++) if (values[index] === value) return index;
  return refuseValue(name, value, `one of ${JSON.stringify(values)}`);
}

export function checkCountdown(name: string, value: unknown, previous: number): number {
  if (typeof value === 'number' && (value | 0) === value && isSecret(value)) return value;
  const turns = checkInteger(name, value, 0, MAX_TURNS);
  // A step down keeps the secret's margins; any other value is one that the players know.
  return turns > 0 && turns === (previous & MAX_TURNS) - 1 ? previous - 1 : turns;
}

function checkBytes(name: string, value: unknown): number {
  if (!Array.isArray(value) || !isWithin(value.length, 1, BYTES_IN_CELL))
    return refuseValue(name, value, `a list of 1 to ${BYTES_IN_CELL}`);
  return value.reduce<number>((cell, byte, index) => withByte(cell, index, checkInteger(name, byte, 0, 0xff)), 0);
}

/** The cell that holds `value`. A typed array would turn a bad value into a wrong one, so this refuses it. */
export function encode(name: string, type: FieldType, value: unknown, previous: number, dex: Dex): number {
  switch (type.kind) {
    case 'integer':
      return checkInteger(name, value, type.min, type.max);
    case 'flag':
      return checkFlag(name, value);
    case 'oneOf':
      return checkOneOf(name, value, type.values);
    case 'countdown':
      return checkCountdown(name, value, previous);
    case 'row': {
      if (value === undefined && type.optional) return 0;
      const number = (value as Row | undefined)?.number;
      const known = number !== undefined && dex[type.table].at(number) === value;
      return known ? number : refuseValue(name, value, `a ${type.table} from turn.dex`);
    }
    case 'dvs':
      return DV_NAMES.reduce((cell, dv) => cell * 16 + checkInteger(`${name}.${dv}`, (value as Dvs)?.[dv], 0, 15), 0);
    case 'bytes':
      return checkBytes(name, value);
  }
}

export function decode(type: FieldType, cell: number, dex: Dex): unknown {
  switch (type.kind) {
    case 'integer':
      return cell;
    case 'flag':
      return cell !== 0;
    case 'oneOf':
      return type.values[cell];
    case 'countdown':
      return cell & MAX_TURNS;
    case 'row':
      return dex[type.table].at(cell);
    case 'dvs':
      return { attack: cell >> 12, defense: (cell >> 8) & 15, speed: (cell >> 4) & 15, special: cell & 15 };
    case 'bytes':
      return Array.from({ length: BYTES_IN_CELL }, (_, index) => byteAt(cell, index));
  }
}
