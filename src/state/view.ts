import type { Dex } from '../data/dex.js';
import type { Row } from '../data/table.js';
import { checkFlag, checkInteger, decode, encode } from './codec.js';
import type { Declarations, ValueOf } from './field-types.js';
import { byValue, type Placed, type WakeTable } from './layout.js';
import { MAX_TURNS } from './secret.js';

/** A window on one block of a battle's array. */
export abstract class View {
  /** @internal */ readonly cells: Int32Array;
  /** @internal */ readonly base: number;
  /** @internal */ readonly dex: Dex;
  /** @internal */ readonly wakes: WakeTable;

  constructor(cells: Int32Array, base: number, dex: Dex, wakes: WakeTable) {
    this.cells = cells;
    this.base = base;
    this.dex = dex;
    this.wakes = wakes;
  }

  /** @internal */
  abstract wake(points: number): void;

  /** @internal */
  read(field: Placed, entry = 0): unknown {
    return decode(field.type, this.cells[this.base + field.offset + entry]!, this.dex);
  }

  /** @internal Checks the value, stores it, and wakes the hooks that wait for it. */
  write(field: Placed, value: unknown, entry = 0): void {
    const offset = field.offset + entry;
    const cell = encode(field.name, field.type, value, this.cells[this.base + offset]!, this.dex);
    this.cells[this.base + offset] = cell;
    if (cell !== 0) this.wake(byValue(this.wakes[offset]!, cell));
  }
}

export type Accessors<D extends Declarations> = {
  -readonly [Name in keyof D as D[Name] extends { manual: true } ? never : Name]: ValueOf<D[Name]>;
};

// Each getter is a function of its own, and small, so that V8 inlines it into the rule that reads it.
function getterOf(field: Placed): (this: View) => unknown {
  const { offset, type } = field;
  switch (type.kind) {
    case 'integer':
      return function () {
        return this.cells[this.base + offset];
      };
    case 'flag':
      return function () {
        return this.cells[this.base + offset] !== 0;
      };
    case 'countdown':
      return function () {
        return this.cells[this.base + offset]! & MAX_TURNS;
      };
    case 'oneOf': {
      const values = [...type.values];
      return function () {
        return values[this.cells[this.base + offset]!];
      };
    }
  }
  if (type.kind === 'row' && type.table === 'move') {
    return function () {
      return this.dex.move.at(this.cells[this.base + offset]!);
    };
  }
  return function () {
    return this.read(field);
  };
}

// The fields that every turn writes wake no hooks, and have setters with nothing to look up.
function setterOf(field: Placed): (this: View, value: never) => void {
  const { name, offset, type } = field;
  if (!type.watched && type.kind === 'integer') {
    const { min, max } = type;
    return function (value: number) {
      if (!((value | 0) === value && value >= min && value <= max)) checkInteger(name, value, min, max);
      this.cells[this.base + offset] = value;
    };
  }
  if (!type.watched && type.kind === 'flag') {
    return function (value: boolean) {
      this.cells[this.base + offset] = checkFlag(name, value);
    };
  }
  if (type.kind === 'row' && type.table === 'move') {
    return function (value: Row | undefined) {
      if (value === undefined) this.cells[this.base + offset] = 0;
      else if (this.dex.move.at(value?.number) === value) this.cells[this.base + offset] = value.number;
      else this.write(field, value);
    };
  }
  return function (value) {
    this.write(field, value);
  };
}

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
    Object.defineProperty(Declared.prototype, field.name, { get: getterOf(field), set: setterOf(field) });
  }
  return Declared as ViewClass<D>;
}
