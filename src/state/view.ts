import type { Dex } from '../data/dex.js';
import { accessorOf } from './accessors.js';
import { decode, encode } from './codec.js';
import type { Declarations, ValueOf } from './field-types.js';
import type { Layout, Placed } from './layout.js';
import { byValue, type WakeTable } from './waking.js';

/** A window on one block of a battle's array. */
export abstract class View {
  /** @internal The whole battle. */ readonly cells: Int32Array;
  /** @internal Where the block starts in it. */ readonly base: number;
  /** @internal The block alone, so that each field is at a constant index. */ readonly block: Int32Array;
  /** @internal */ readonly layout: Layout;

  /** @internal */
  constructor(cells: Int32Array, base: number, block: Int32Array, layout: Layout) {
    this.cells = cells;
    this.base = base;
    this.block = block;
    this.layout = layout;
  }

  /** @internal */
  get dex(): Dex {
    return this.layout.dex;
  }

  /** @internal */
  abstract get wakes(): WakeTable;

  /** @internal */
  abstract wake(points: number): void;

  /** @internal */
  read(field: Placed, entry = 0): unknown {
    return decode(field.type, this.block[field.offset + entry]!, this.dex);
  }

  /** @internal Checks the value and stores it. */
  write(field: Placed, value: unknown, entry = 0): void {
    this.store(field, encode(field.name, field.type, value, this.block[field.offset + entry]!, this.dex), entry);
  }

  /** @internal Stores a cell that has been checked, and wakes the hooks that wait for it. */
  store({ offset }: Placed, cell: number, entry = 0): void {
    this.block[offset + entry] = cell;
    if (cell !== 0) this.wake(byValue(this.wakes[offset + entry]!, cell));
  }
}

export type Accessors<D extends Declarations> = {
  -readonly [Name in keyof D as D[Name] extends { manual: true } ? never : Name]: ValueOf<D[Name]>;
};

type ViewClass<D extends Declarations> = abstract new (
  ...args: ConstructorParameters<typeof View>
) => View & Accessors<D>;

/**
 * A base class with an accessor for each declared field. Call it once a scope, never once a rule set:
 * the accessors share their type feedback, and a fifth class makes every access about twenty times slower.
 */
export function viewOf<D extends Declarations>(fields: Readonly<Record<keyof D, Placed>>): ViewClass<D> {
  abstract class Declared extends View {}
  for (const field of Object.values<Placed>(fields)) {
    if (field.type.manual) continue;
    Object.defineProperty(Declared.prototype, field.name, accessorOf(field));
  }
  return Declared as ViewClass<D>;
}
