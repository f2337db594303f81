import type { Gender } from '../data/dvs.js';
import type { Row } from '../data/table.js';
import type { ShownStatus } from '../events/types.js';
import type { ACTIVE_FIELDS, FIELD_FIELDS, POKEMON_FIELDS, SIDE_FIELDS } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import type { Declarations, ValueOf } from '../state/field-types.js';
import type { Placed } from '../state/layout.js';
import type { Pokemon } from '../state/pokemon.js';
import { isSecret, unpackSecret } from '../state/secret.js';
import type { Side } from '../state/side.js';
import type { View } from '../state/view.js';
import { shownStatus } from '../vm/status.js';

/** A field's value as JSON: content by name, and null for nothing. */
type Plain<T> = T extends undefined
  ? null
  : T extends Row
    ? string
    : T extends readonly (infer E)[]
      ? readonly Plain<NonNullable<E>>[]
      : T;

type Values<D extends Declarations, Omitted extends keyof D = never> = {
  readonly [Name in Exclude<keyof D, Omitted>]: Plain<ValueOf<D[Name]>>;
} & {
  /** The fields and conditions that mods declared, by name. */
  readonly mods: Readonly<Record<string, number>>;
};

export interface PokemonFacts {
  readonly species: string;
  readonly name: string;
  readonly level: number;
  readonly gender: Gender;
  readonly maxHp: number;
  readonly moves: readonly string[];
}

export type PokemonSnapshot = PokemonFacts & Values<typeof POKEMON_FIELDS, 'status'> & { readonly status: ShownStatus };
export type ActiveSnapshot = Values<typeof ACTIVE_FIELDS>;
export type SideSnapshot = Values<typeof SIDE_FIELDS, 'legal'> & {
  readonly active: ActiveSnapshot;
  readonly party: readonly PokemonSnapshot[];
};
export type Snapshot = Values<typeof FIELD_FIELDS, 'generator'> & {
  readonly sides: readonly [SideSnapshot, SideSnapshot];
};

type Block = Record<string, unknown>;

/** `legal` follows from the rest. The generator belongs in a save, but a snapshot does not give the future away. */
export function isKept({ name, mod }: Placed, secrets: boolean): boolean {
  return mod !== undefined || (name !== 'legal' && (secrets || name !== 'generator'));
}

function plainEntry(view: View, field: Placed, entry: number, secrets: boolean): unknown {
  const cell = view.cells[view.base + field.offset + entry]!;
  if (secrets && field.type.kind === 'countdown' && isSecret(cell)) return unpackSecret(cell);
  const value = view.read(field, entry);
  return (field.type.kind === 'row' ? (value as Row | undefined)?.name : value) ?? null;
}

function plainValue(view: View, field: Placed, secrets: boolean): unknown {
  const { entries } = field.type;
  if (entries === undefined) return plainEntry(view, field, 0, secrets);
  if (typeof entries === 'number')
    return Array.from({ length: entries }, (_, at) => plainEntry(view, field, at, secrets));
  return Object.fromEntries(entries.map((key, at) => [key, plainEntry(view, field, at, secrets)]));
}

function describe(view: View, fields: readonly Placed[], secrets: boolean): Block {
  const block: Block = {};
  const mods: Block = {};
  for (const field of fields) {
    if (isKept(field, secrets)) (field.mod === undefined ? block : mods)[field.name] = plainValue(view, field, secrets);
  }
  block.mods = mods;
  return block;
}

export function factsOf({ profile }: Pokemon): PokemonFacts {
  const { species, name, level, gender, maxHp, moves } = profile;
  return { species: species.name, name, level, gender, maxHp, moves: moves.map((move) => move.name) };
}

function describeSide(side: Side, { layout }: Field, secrets: boolean): Block {
  const active = describe(side.active, layout.fields.active, secrets);
  const moves = (active.moves as unknown[]).slice(0, (active.moves as unknown[]).findLastIndex(Boolean) + 1);
  const party = side.party.map((pokemon) => {
    const block = describe(pokemon, layout.fields.pokemon, secrets);
    const pp = (block.pp as number[]).slice(0, pokemon.profile.moves.length);
    return { ...factsOf(pokemon), ...block, pp, status: secrets ? pokemon.status : shownStatus(pokemon) };
  });
  const pp = (active.pp as number[]).slice(0, moves.length);
  return { ...describe(side, layout.fields.side, secrets), active: { ...active, moves, pp }, party };
}

/** Every declared field by name. With `secrets`, also the generator and what players know of each countdown. */
export function describeBattle(field: Field, secrets: boolean): Snapshot {
  const sides = field.sides.map((side) => describeSide(side, field, secrets));
  return { ...describe(field, field.layout.fields.field, secrets), sides } as unknown as Snapshot;
}
