import { nameOf } from '../../data/names.js';
import { identityOf, listDifferences } from '../../odds/differences.js';
import type { Field } from '../../state/field.js';

export interface Difference {
  /** Such as `.sides[0].party[1].hp`. */
  readonly path: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** The leaves at which two pieces of JSON of one shape differ. */
export function differences(from: unknown, to: unknown, path = ''): Difference[] {
  if (typeof from !== 'object' || typeof to !== 'object' || from === null || to === null)
    return from === to ? [] : [{ path, from, to }];
  const pathTo = (key: string): string =>
    Array.isArray(to) ? `${path}[${key}]` : /^\w+$/.test(key) ? `${path}.${key}` : `${path}['${key}']`;
  const read = (holder: object, key: string): unknown => (holder as Record<string, unknown>)[key];
  return Object.keys({ ...from, ...to }).flatMap((key) => differences(read(from, key), read(to, key), pathTo(key)));
}

/** The two may come from rules that were built apart, so a row is known by its name. */
function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object') return a === b;
  const [first, second] = [identityOf(a), identityOf(b)];
  return (nameOf(first) ?? first) === (nameOf(second) ?? second);
}

function areAlike(first: Field, second: Field, withMods: boolean): boolean {
  if (first.p1.partySize !== second.p1.partySize || first.p2.partySize !== second.p2.partySize) return false;
  let isSame = true;
  const add = (_: number, cell: number, value: unknown, other: unknown): void => {
    isSame &&= (cell < 0 && !withMods) || isSameValue(value, other);
  };
  listDifferences(first, second, { add });
  return isSame;
}

export const isSameState = (first: Field, second: Field): boolean => areAlike(first, second, true);

/** Like `isSameState`, but blind to the mods' own fields. */
export const isSameGameState = (first: Field, second: Field): boolean => areAlike(first, second, false);
