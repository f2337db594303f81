import type { Dex, Item, Move, Species, Type } from '../data/dex.js';
import type { Dvs } from '../data/member.js';

/** What a field belongs to: one party member, a side's active slot, a side, or the whole battle. */
export type Scope = (typeof SCOPES)[number];

export const SCOPES = ['pokemon', 'active', 'side', 'field'] as const;

/**
 * When an active slot's field returns to zero: at any switch, at any switch but Baton Pass, or never.
 * Fields of the other scopes last the battle.
 */
export type Lifetime = 'switch' | 'passed' | 'battle';

type Encoding =
  | { readonly kind: 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'oneOf'; readonly values: readonly unknown[] }
  | { readonly kind: 'row'; readonly table: Exclude<keyof Dex, 'struggle'>; readonly optional: boolean }
  | { readonly kind: 'flag' | 'countdown' | 'dvs' | 'bytes' };

/** How a value of type `T` is kept in the battle's array of integers. */
export type FieldType<T = unknown> = Encoding & {
  /** Hooks can wait for it: writing it wakes them. */
  readonly watched: boolean;
  /** For a group of cells, their count or their names. */
  readonly entries?: number | readonly string[];
  /** Its view gives it an accessor of its own. */
  readonly manual?: true;
  /** Never set: it carries `T` for the type checker. */
  readonly value?: readonly [T];
};

type Manual<T> = FieldType<T> & { readonly manual: true };

/** Every field type has the same properties in the same order, so that V8 sees one shape where they are read. */
const BLANK = {
  kind: '',
  watched: false,
  min: 0,
  max: 0,
  values: [],
  table: '',
  optional: false,
  entries: undefined,
  manual: undefined,
};

function fieldType<T>(encoding: Encoding, watched: boolean): FieldType<T> {
  return Object.assign({}, BLANK, encoding, { watched });
}

function variant<Base extends object, Changes extends object>(field: Base, changes: Changes): Base & Changes {
  return Object.assign({}, field, changes);
}

export const integer = (min: number, max: number): FieldType<number> => fieldType({ kind: 'integer', min, max }, false);

/** An integer that is a condition while it is not zero. */
export const counter = (max: number, min = 0): FieldType<number> => fieldType({ kind: 'integer', min, max }, true);

/** Turns left, up to 255, which the players may not know. See `secret.ts`. */
export const countdown = (): FieldType<number> => fieldType({ kind: 'countdown' }, true);

export const flag = (): FieldType<boolean> => fieldType({ kind: 'flag' }, true);

export const oneOf = <const T>(values: readonly T[]): FieldType<T> => fieldType({ kind: 'oneOf', values }, true);

export const move = (): FieldType<Move | undefined> => fieldType({ kind: 'row', table: 'move', optional: true }, false);

export const item = (): FieldType<Item | undefined> => fieldType({ kind: 'row', table: 'item', optional: true }, true);

export const species = (): FieldType<Species> => fieldType({ kind: 'row', table: 'species', optional: false }, false);

export const type = (): FieldType<Type> => fieldType({ kind: 'row', table: 'type', optional: false }, false);

export const dvs = (): FieldType<Dvs> => fieldType({ kind: 'dvs' }, false);

/** Up to four values from 0 to 255. */
export const bytes = (): FieldType<readonly number[]> => fieldType({ kind: 'bytes' }, false);

/** For a field that no hook waits for and that is written often. */
export const unwatched = <T>(field: FieldType<T>): FieldType<T> => variant(field, { watched: false });

export const manual = <T>(field: FieldType<T>): Manual<T> => variant(field, { manual: true } as const);

export const listOf = <T>(field: FieldType<T>, length: number): Manual<readonly T[]> =>
  variant(manual(field), { entries: length }) as Manual<readonly T[]>;

export const recordOf = <T, Key extends string>(field: FieldType<T>, keys: readonly Key[]): Manual<Record<Key, T>> =>
  variant(manual(field), { entries: keys }) as Manual<Record<Key, T>>;

export type Declarations = Readonly<Record<string, FieldType>>;

export type ValueOf<F extends FieldType> = NonNullable<F['value']>[0];

export function cellCount({ entries = 1 }: FieldType): number {
  return typeof entries === 'number' ? entries : entries.length;
}
