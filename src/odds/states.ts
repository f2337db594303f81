import type { Field } from '../state/field.js';
import type { DifferenceList } from '../state/generated.js';
import { listMove } from '../vm/suspension.js';
import type { Gen2Turn } from '../vm/turn.js';
import { identityOf, listDifferences, OWNER_COUNT, takeDifference } from './differences.js';

// A record: where it ends, its stage, and then a key and a value for each difference from the origin.
const END = 0;
const STAGE = 1;
const ENTRIES = 2;

// A key, from its lowest bit: whether the value is no number and is kept as its id, the owner, and the cell.
const IS_ID = 1;
const OWNER_MASK = 0x1f;
const CELL_SHIFT = 6;
/** The owner of the move's working values. */
const MOVE = OWNER_COUNT;

const ownerIn = (key: number): number => (key >> 1) & OWNER_MASK;

/** The stage of a state in which no move is under way, so that the working values do not count. */
const SETTLED = -1;

interface Entry<T> {
  readonly record: number;
  readonly value: T;
  readonly sameHash: Entry<T> | undefined;
}

/** Each state as its few differences from an origin, which must stay as it is. */
export class Records implements DifferenceList {
  private readonly ids = new Map<unknown, number>();
  private readonly values: unknown[] = [false, true];
  private readonly origin: Field;
  private readonly move: unknown[];
  private readonly listedMove: unknown[];
  private end = 0;

  constructor(
    origin: Gen2Turn,
    private cells: Int32Array = new Int32Array(1024),
  ) {
    this.origin = origin.field;
    this.move = listMove(origin, []);
    this.listedMove = this.move.slice();
  }

  /** Writes a state as the record at `record`, and returns where it ends. */
  write(record: number, field: Field, vm: Gen2Turn | undefined, stage: number): number {
    this.end = record + ENTRIES;
    this.reserve();
    listDifferences(field, this.origin, this);
    if (vm) {
      const [values, others] = [listMove(vm, this.listedMove), this.move];
      for (let at = 0; at < others.length; at++)
        if (values[at] !== others[at]) this.add(MOVE, at, values[at], others[at]);
    }
    this.cells[record + STAGE] = stage;
    return (this.cells[record + END] = this.end);
  }

  add(owner: number, cell: number, value: unknown, other: unknown): void {
    if (typeof value === 'object' && identityOf(value) === identityOf(other)) return;
    const isNumber = typeof value === 'number';
    this.reserve();
    this.cells[this.end++] = (cell << CELL_SHIFT) | (owner << 1) | (isNumber ? 0 : IS_ID);
    this.cells[this.end++] = isNumber ? value : this.idOf(value);
  }

  loadField(record: number, field: Field): void {
    const { cells } = this;
    field.copyFrom(this.origin);
    for (let at = record + ENTRIES; at < cells[record + END]! && ownerIn(cells[at]!) !== MOVE; at += 2)
      takeDifference(field, ownerIn(cells[at]!), cells[at]! >> CELL_SHIFT, this.valueAt(at));
    field.changed();
  }

  /** For `takeMove`. */
  moveOf(record: number): readonly unknown[] {
    const { cells } = this;
    const values = this.move.slice();
    for (let at = cells[record + END]! - 2; at >= record + ENTRIES && ownerIn(cells[at]!) === MOVE; at -= 2)
      values[cells[at]! >> CELL_SHIFT] = this.valueAt(at);
    return values;
  }

  hashOf(record: number): number {
    const { cells } = this;
    let hash = 0;
    for (let at = record + STAGE; at < cells[record + END]!; at++)
      hash = Math.imul((hash << 5) ^ (hash >>> 27) ^ cells[at]!, 0x9e3779b1);
    return hash >> 2;
  }

  areEqual(first: number, second: number): boolean {
    const { cells } = this;
    const length = cells[first + END]! - first;
    if (cells[second + END]! - second !== length) return false;
    for (let at = STAGE; at < length; at++) if (cells[first + at] !== cells[second + at]) return false;
    return true;
  }

  private valueAt(at: number): unknown {
    const value = this.cells[at + 1]!;
    return (this.cells[at]! & IS_ID) === 0 ? value : this.values[value];
  }

  private idOf(value: unknown): number {
    if (typeof value === 'boolean') return value ? 1 : 0;
    const identity = identityOf(value);
    return this.ids.get(identity) ?? this.ids.set(identity, this.values.push(value) - 1).get(identity)!;
  }

  /** Makes room for one more entry. */
  private reserve(): void {
    if (this.end + 2 <= this.cells.length) return;
    const larger = new Int32Array(2 * this.end);
    larger.set(this.cells);
    this.cells = larger;
  }
}

/** Keeps each distinct state once. */
export class States<T> {
  private readonly byHash = new Map<number, Entry<T>>();
  private used = 0;

  constructor(readonly records: Records) {}

  /** The value kept for a state in which no move is under way. For a new one, `make` gives it from its record. */
  intern(field: Field, make: (record: number) => T): T {
    return this.keep(this.records.write(this.used, field, undefined, SETTLED), make);
  }

  /** The same, for the move that the VM is in. */
  internMove(vm: Gen2Turn, stage: number, make: (record: number) => T): T {
    return this.keep(this.records.write(this.used, vm.field, vm, stage), make);
  }

  private keep(end: number, make: (record: number) => T): T {
    const { records, used: record } = this;
    const hash = records.hashOf(record);
    const first = this.byHash.get(hash);
    for (let entry = first; entry; entry = entry.sameHash)
      if (records.areEqual(entry.record, record)) return entry.value;
    this.used = end;
    const value = make(record);
    this.byHash.set(hash, { record, value, sameHash: first });
    return value;
  }
}
