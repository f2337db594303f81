import type { Field } from '../../state/field.js';
import { cellCount } from '../../state/field-types.js';
import type { Scope } from '../../state/field-types.js';
import type { View } from '../../state/view.js';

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

export function isSameState({ cells }: Field, { cells: others }: Field): boolean {
  for (let at = 0; at < cells.length; at++) if (cells[at] !== others[at]) return false;
  return true;
}

/** Like `isSameState`, but blind to the mods' own fields, which come last in each block. */
export function isSameGameState(field: Field, { cells: others }: Field): boolean {
  const { cells, layout } = field;
  const isSameBlock = ({ base }: View, scope: Scope): boolean => {
    const { offset, type } = layout.fields[scope].findLast(({ mod }) => mod === undefined)!;
    for (let at = base + offset + cellCount(type) - 1; at >= base; at--) if (cells[at] !== others[at]) return false;
    return true;
  };
  return (
    isSameBlock(field, 'field') &&
    field.sides.every(
      (side) =>
        isSameBlock(side, 'side') &&
        isSameBlock(side.active, 'active') &&
        side.party.every((pokemon) => isSameBlock(pokemon, 'pokemon')),
    )
  );
}
