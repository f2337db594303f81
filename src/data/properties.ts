import { suggest, toId } from './names.js';
import type { Row } from './table.js';
import { quote } from './text.js';

export const PROPERTY_OWNERS = [
  'member',
  'move',
  'species',
  'item',
  'type',
  'ability',
  'trainer',
  'trainerClass',
] as const;
export const PROPERTY_TYPES = ['boolean', 'integer', 'number', 'string'] as const;
const MAX_STRING_LENGTH = 200;

export type PropertyOwner = (typeof PROPERTY_OWNERS)[number];
export type PropertyValue = boolean | number | string;
/** By name: every property that is declared for the owner's kind, at its default where nothing set it. */
export type Properties = Readonly<Record<string, PropertyValue>>;

/** A field that a mod adds to every row of one kind, or to every member of a team. */
export interface PropertyRow extends Row {
  readonly on: PropertyOwner;
  readonly type: (typeof PROPERTY_TYPES)[number];
  readonly default: PropertyValue;
  readonly min?: number;
  readonly max?: number;
  /** The only strings that it may be. */
  readonly values?: readonly string[];
}

export type Refuse = (problem: string) => never;

/** `value` as the property holds it. One of a list of strings may be given in any spelling. */
export function checkProperty(property: PropertyRow, value: unknown, refuse: Refuse): PropertyValue {
  const { name, type, min = -Infinity, max = Infinity, values } = property;
  const expect = (wanted: string, advice = ''): never =>
    refuse(`${name} must be ${wanted}, but is ${quote(value)}.${advice}`);
  if (type === 'boolean') return typeof value === 'boolean' ? value : expect('true or false');
  if (type !== 'string') {
    const isNumber = type === 'integer' ? Number.isSafeInteger(value) : Number.isFinite(value);
    if (isNumber && (value as number) >= min && (value as number) <= max) return value as number;
    const range = `${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` up to ${max}` : ''}`;
    return expect(`a ${type === 'integer' ? 'whole ' : ''}number${range}`);
  }
  if (typeof value !== 'string') return expect('text');
  if (!values) {
    const isOneLine = value.length <= MAX_STRING_LENGTH && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value);
    return isOneLine ? value : expect(`one line of at most ${MAX_STRING_LENGTH} characters`);
  }
  const known = values.includes(value) ? value : values.find((each) => toId(each) === toId(value));
  return known ?? expect(`one of ${values.join(', ')}`, suggest(value, values));
}

/** Checks the values that someone wrote, and puts each under its property's exact name. */
export function checkProperties(
  declared: readonly PropertyRow[],
  given: object,
  refuse: (key: string, problem: string) => never,
): Properties {
  const checked = Object.entries(given).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const property = findProperty(declared, key);
    if (property) return [[property.name, checkProperty(property, value, (problem) => refuse(key, problem))]];
    const names = declared.map(({ name }) => name);
    return refuse(key, `no mod declares a property ${quote(key)} for it.${suggest(key, names)}`);
  });
  return Object.fromEntries(checked) as Properties;
}

export function findProperty(declared: readonly PropertyRow[], key: string): PropertyRow | undefined {
  return (
    declared.find(({ name }) => name === key) ??
    declared.find(({ name, aliases = [] }) => [name, ...aliases].some((spelling) => toId(spelling) === toId(key)))
  );
}

/** Keys are set one by one and in one order, so that all of a kind's records share a shape and are quick to read. */
export function withDefaults(declared: readonly PropertyRow[], stated: Properties = {}): Properties {
  const properties: Record<string, PropertyValue> = {};
  for (const { name, default: fallback } of declared)
    Object.defineProperty(properties, name, { value: stated[name] ?? fallback, enumerable: true });
  return Object.freeze(properties);
}

export function propertiesOn(owner: string, declared: { readonly all: readonly PropertyRow[] }): PropertyRow[] {
  return declared.all.filter(({ on }) => on === owner);
}
