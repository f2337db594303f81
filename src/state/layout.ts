import type { Dex, Item, Move, Type } from '../data/dex.js';
import { MAX_PARTY } from '../data/member.js';
import {
  DECLARATIONS,
  PASSED_FIELDS,
  type SideIndex,
  SIDES,
  SLOT_FIELDS,
  SWITCH_FIELDS,
  UNPASSED_FIELDS,
} from './declarations.js';
import { cellCount, type Declarations, type FieldType, type Lifetime, type Scope, SCOPES } from './field-types.js';
import type { WakeTable } from './waking.js';

/** A declared field with its place in its scope's block of cells. */
export interface Placed {
  readonly name: string;
  readonly type: FieldType;
  readonly scope: Scope;
  readonly offset: number;
  readonly lifetime: Lifetime;
  /** The mod that declared it, unless the game did. */
  readonly mod?: string;
}

export type PerScope<T> = Readonly<Record<Scope, T>>;

export function perScope<T>(make: (scope: Scope) => T): PerScope<T> {
  return { pokemon: make('pokemon'), active: make('active'), side: make('side'), field: make('field') };
}

export function endOf(field: Placed | undefined): number {
  return field ? field.offset + cellCount(field.type) : 0;
}

function lifetimeOf(scope: Scope, name: string): Lifetime {
  if (scope !== 'active') return 'battle';
  if (name in SWITCH_FIELDS || name in UNPASSED_FIELDS) return 'switch';
  return name in PASSED_FIELDS ? 'passed' : 'battle';
}

function place<D extends Declarations>(scope: Scope, declarations: D): Readonly<Record<keyof D, Placed>> {
  const fields: Placed[] = [];
  for (const [name, type] of Object.entries(declarations)) {
    fields.push({ name, type, scope, offset: endOf(fields.at(-1)), lifetime: lifetimeOf(scope, name), mod: undefined });
  }
  return Object.fromEntries(fields.map((field) => [field.name, field])) as Record<keyof D, Placed>;
}

/** The game's fields open each block, so they have the same places under every rule set. */
export const PLACES = {
  pokemon: place('pokemon', DECLARATIONS.pokemon),
  active: place('active', DECLARATIONS.active),
  side: place('side', DECLARATIONS.side),
  field: place('field', DECLARATIONS.field),
};

const startOf = (group: object): number => PLACES.active[Object.keys(group)[0] as keyof typeof PLACES.active].offset;

// The active slot's groups of fields lie one after another.
export const FORM_SIZE = startOf(SWITCH_FIELDS);
export const PASSED_START = startOf(PASSED_FIELDS);
export const PASSED_END = startOf(SLOT_FIELDS);

export const GAME_FIELDS: readonly Placed[] = Object.values(PLACES).flatMap((fields) => Object.values(fields));

/** Where everything lies in the array of one rule set: the field, then each side, its active slot and its party. */
export class Layout {
  readonly fields: PerScope<readonly Placed[]>;
  readonly blockSize: PerScope<number>;
  readonly sideSize: number;
  readonly size: number;
  /** The mods' cells of an active slot that an ordinary switch clears, and those that Baton Pass does. */
  readonly clearedBySwitch: readonly number[];
  readonly clearedByPass: readonly number[];
  /** The mods' cells of a party member that hooks wait for. */
  readonly watchedOfMods: readonly number[];
  /** The place of every countdown in the array, since any may hold a secret. */
  readonly countdowns: readonly number[];
  /** The dex's rows by number, one step nearer to the accessors. */
  readonly moves: readonly (Move | undefined)[];
  readonly types: readonly (Type | undefined)[];
  readonly items: readonly (Item | undefined)[];
  /** The hook points that each held item wakes. */
  readonly itemWakes: readonly number[];
  /** The hook points that wait for a field of the active slot that no switch clears. */
  readonly awakeForSlot: number;

  constructor(
    readonly dex: Dex,
    fields: readonly Placed[],
    readonly wakes: PerScope<WakeTable>,
    /** The hook points that have a hook with no condition. */
    readonly alwaysAwake: number,
  ) {
    this.fields = perScope((scope) => fields.filter((field) => field.scope === scope));
    this.blockSize = perScope((scope) => endOf(this.fields[scope].at(-1)));
    this.sideSize = this.blockSize.side + this.blockSize.active + MAX_PARTY * this.blockSize.pokemon;
    this.size = this.blockSize.field + 2 * this.sideSize;

    const cellsOfMods = (scope: Scope, fits: (field: Placed) => boolean): number[] =>
      this.fields[scope].filter((field) => field.mod !== undefined && fits(field)).map(({ offset }) => offset);
    this.clearedBySwitch = cellsOfMods('active', ({ lifetime }) => lifetime !== 'battle');
    this.clearedByPass = cellsOfMods('active', ({ lifetime }) => lifetime === 'switch');
    this.watchedOfMods = cellsOfMods('pokemon', ({ offset }) => wakes.pokemon[offset]!.some((mask) => mask !== 0));
    this.countdowns = SCOPES.flatMap((scope) => {
      const offsets = this.fields[scope].filter(({ type }) => type.kind === 'countdown').map(({ offset }) => offset);
      return this.basesOf(scope).flatMap((base) => offsets.map((offset) => base + offset));
    });
    this.moves = dex.move.byNumber();
    this.types = dex.type.byNumber();
    this.items = dex.item.byNumber();
    this.itemWakes = wakes.pokemon[PLACES.pokemon.item.offset]!;
    this.awakeForSlot = this.fields.active
      .filter(({ lifetime }) => lifetime === 'battle')
      .flatMap(({ offset }) => wakes.active[offset]!)
      .reduce((points, mask) => points | mask, 0);
  }

  sideBase(side: SideIndex): number {
    return this.blockSize.field + side * this.sideSize;
  }

  activeBase(side: SideIndex): number {
    return this.sideBase(side) + this.blockSize.side;
  }

  pokemonBase(side: SideIndex, slot: number): number {
    return this.activeBase(side) + this.blockSize.active + slot * this.blockSize.pokemon;
  }

  /** Where each block of a scope starts. */
  basesOf(scope: Scope): number[] {
    if (scope === 'field') return [0];
    if (scope === 'pokemon')
      return SIDES.flatMap((side) => Array.from({ length: MAX_PARTY }, (_, slot) => this.pokemonBase(side, slot)));
    return SIDES.map((side) => (scope === 'side' ? this.sideBase(side) : this.activeBase(side)));
  }
}
