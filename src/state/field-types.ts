import type { Dex, Item, Move, Species, Type } from '../data/dex.js';
import type { Dvs } from '../data/member.js';

/** What a field belongs to: one party member, a side's active slot, a side, or the whole battle. */
export type Scope = 'pokemon' | 'active' | 'side' | 'field';

/**
 * When an active slot's field returns to zero: at any switch, at any switch but Baton Pass, or never.
 * Fields of the other scopes last the battle.
 */
export type Lifetime = 'switch' | 'passed' | 'battle';

type Encoding =
  | { readonly kind: 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'oneOf'; readonly values: readonly unknown[] }
  | { readonly kind: 'row'; readonly table: Exclude<keyof Dex, 'struggle'>; readonly optional: boolean }
  | { readonly kind: 'flag' | 'countdown' | 'dvs' };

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

export const integer = (min: number, max: number): FieldType<number> => ({ kind: 'integer', min, max, watched: false });

/** An integer that is a condition while it is not zero. */
export const counter = (max: number, min = 0): FieldType<number> => ({ kind: 'integer', min, max, watched: true });

/** Turns left, up to 255, which the players may not know. See `secret.ts`. */
export const countdown = (): FieldType<number> => ({ kind: 'countdown', watched: true });

export const flag = (): FieldType<boolean> => ({ kind: 'flag', watched: true });

export const oneOf = <const T>(values: readonly T[]): FieldType<T> => ({ kind: 'oneOf', values, watched: true });

export const move = (): FieldType<Move | undefined> => ({ kind: 'row', table: 'move', optional: true, watched: false });

export const item = (): FieldType<Item | undefined> => ({ kind: 'row', table: 'item', optional: true, watched: true });

export const species = (): FieldType<Species> => ({ kind: 'row', table: 'species', optional: false, watched: false });

export const type = (): FieldType<Type> => ({ kind: 'row', table: 'type', optional: false, watched: false });

export const dvs = (): FieldType<Dvs> => ({ kind: 'dvs', watched: false });

/** For a field that no hook waits for and that is written often. */
export const unwatched = <T>(field: FieldType<T>): FieldType<T> => ({ ...field, watched: false });

export const manual = <T>(field: FieldType<T>): Manual<T> => ({ ...field, manual: true });

export const listOf = <T>(field: FieldType<T>, length: number): Manual<readonly T[]> =>
  ({ ...field, entries: length, manual: true }) as Manual<readonly T[]>;

export const recordOf = <T, Key extends string>(field: FieldType<T>, keys: readonly Key[]): Manual<Record<Key, T>> =>
  ({ ...field, entries: keys, manual: true }) as Manual<Record<Key, T>>;

export type Declarations = Readonly<Record<string, FieldType>>;

export type ValueOf<F extends FieldType> = NonNullable<F['value']>[0];

export function cellCount({ entries = 1 }: FieldType): number {
  return typeof entries === 'number' ? entries : entries.length;
}
