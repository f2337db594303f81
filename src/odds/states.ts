import type { Field } from '../state/field.js';
import { identityOf, StateLister } from '../state/listing.js';
import { listMove, takeMove } from '../vm/suspension.js';
import type { Gen2Turn } from '../vm/turn.js';

// A record: where it ends, its stage, and then the index and value of each entry that differs from the origin's.
// The entries are the state's and then the move's. A value that is no number is kept as its id, under a negative index.
const END = 0;
const STAGE = 1;
const ENTRIES = 2;

/** The stage of a state in which no move is under way, so that the working values do not count. */
export const SETTLED = -1;

interface Entry<T> {
  readonly record: number;
  readonly value: T;
  readonly sameHash: Entry<T> | undefined;
}

/** A search's fields serve search after search, and making their listers each time would outweigh a small one. */
const listers = new WeakMap<Field, StateLister>();

function listerOf(field: Field): StateLister {
  if (!listers.get(field)?.isCurrent) listers.set(field, new StateLister(field));
  return listers.get(field)!;
}

/** Each state as its few differences from the one where the search began. */
export class Records {
  private readonly ids = new Map<unknown, number>();
  private readonly values: unknown[] = [];
  private readonly state: unknown[];
  private readonly move: unknown[];
  private readonly listedState: unknown[];
  private readonly listedMove: unknown[] = [];

  constructor(
    origin: Gen2Turn,
    public cells: Int32Array,
  ) {
    this.state = listerOf(origin.field).listAnew();
    this.listedState = this.state.slice();
    this.move = listMove(origin, []);
  }

  /** Writes the VM's state as the record at `record`, and returns where it ends. */
  write(record: number, vm: Gen2Turn, stage: number): number {
    const { state, move } = this;
    this.reserve(record + ENTRIES + 2 * (state.length + move.length));
    let end = this.writeEntries(record + ENTRIES, listerOf(vm.field).list(this.listedState), state, 0);
    if (stage !== SETTLED) end = this.writeEntries(end, listMove(vm, this.listedMove), move, state.length);
    this.cells[record + STAGE] = stage;
    return (this.cells[record + END] = end);
  }

  loadField(record: number, field: Field): void {
    listerOf(field).take(this.patched(record, this.state, 0));
  }

  loadMove(record: number, vm: Gen2Turn): void {
    takeMove(vm, this.patched(record, this.move, this.state.length));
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

  private writeEntries(start: number, values: readonly unknown[], origin: readonly unknown[], first: number): number {
    const { cells } = this;
    let end = start;
    for (let index = 0; index < origin.length; index++) {
      const value = values[index];
      if (Object.is(value, origin[index])) continue;
      if (typeof value === 'object' && identityOf(value) === identityOf(origin[index])) continue;
      cells[end++] = typeof value === 'number' ? first + index : ~(first + index);
      cells[end++] = typeof value === 'number' ? value : this.idOf(value);
    }
    return end;
  }

  private patched(record: number, origin: readonly unknown[], first: number): unknown[] {
    const { cells } = this;
    const values = origin.slice();
    for (let at = record + ENTRIES; at < cells[record + END]!; at += 2) {
      const isNumber = cells[at]! >= 0;
      const index = (isNumber ? cells[at]! : ~cells[at]!) - first;
      if (index >= 0 && index < values.length) values[index] = isNumber ? cells[at + 1] : this.values[cells[at + 1]!];
    }
    return values;
  }

  private idOf(value: unknown): number {
    const identity = identityOf(value);
    if (!this.ids.has(identity)) this.ids.set(identity, this.values.push(value) - 1);
    return this.ids.get(identity)!;
  }

  private reserve(length: number): void {
    if (length <= this.cells.length) return;
    const larger = new Int32Array(2 * length);
    larger.set(this.cells);
    this.cells = larger;
  }
}

/** Keeps each distinct state once. */
export class States<T> {
  private readonly byHash = new Map<number, Entry<T>>();
  private used = 0;

  constructor(readonly records: Records) {}

  /** The value kept for the VM's state. For a new state, `make` gives it from the number of its record. */
  intern(vm: Gen2Turn, stage: number, make: (record: number) => T): T {
    const { records, used: record } = this;
    const end = records.write(record, vm, stage);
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
