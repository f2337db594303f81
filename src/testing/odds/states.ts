import type { Field } from '../../state/field.js';
import { loadWorkingValues, saveWorkingValues, WORKING_VALUE_COUNT } from '../../vm/suspension.js';
import type { Gen2Turn } from '../../vm/turn.js';

// A record: where it ends, the two hook caches, and then what makes it the state that it is: a stage, the move's
// working values, and the index and value of each cell that differs from the origin's.
const END = 0;
const AWAKE = 1;
const STAGE = 3;
const WORKING = 4;
const CELLS = WORKING + WORKING_VALUE_COUNT;

/** The stage of a state in which no move is under way, so that the working values do not count. */
export const SETTLED = -1;

interface Entry<T> {
  readonly record: number;
  readonly value: T;
  readonly sameHash: Entry<T> | undefined;
}

/** Keeps each distinct state once, as its few differences from the one where the search began. */
export class States<T> {
  private readonly byHash = new Map<number, Entry<T>>();
  private used = 0;

  constructor(
    private readonly origin: Field,
    private records: Int32Array,
  ) {}

  /** The value kept for the VM's state. For a new state, `make` gives it from the number of its record. */
  intern(vm: Gen2Turn, stage: number, make: (record: number) => T): T {
    const record = this.used;
    const end = this.write(vm, stage);
    const { records } = this;
    let hash = 0;
    for (let at = record + STAGE; at < end; at++)
      hash = Math.imul((hash << 5) ^ (hash >>> 27) ^ records[at]!, 0x9e3779b1);
    hash >>= 2;

    const first = this.byHash.get(hash);
    for (let entry = first; entry; entry = entry.sameHash) if (this.areEqual(entry.record, record)) return entry.value;
    this.used = end;
    const value = make(record);
    this.byHash.set(hash, { record, value, sameHash: first });
    return value;
  }

  /** The same records, for loading only, so that the values can be let go. */
  sealed(): States<unknown> {
    return new States(this.origin, this.records);
  }

  loadField(record: number, field: Field): void {
    const { records } = this;
    const { cells } = field;
    field.copyFrom(this.origin);
    for (let at = record + CELLS; at < records[record + END]!; at += 2) cells[records[at]!] = records[at + 1]!;
    field.refresh();
    // Refreshing wakes every hook point, and each would cost a search to put back to sleep.
    field.p1.active.awake = records[record + AWAKE]!;
    field.p2.active.awake = records[record + AWAKE + 1]!;
  }

  loadWorkingValues(record: number, vm: Gen2Turn): void {
    loadWorkingValues(vm, this.records, record + WORKING);
  }

  private write(vm: Gen2Turn, stage: number): number {
    const { cells } = vm.field;
    const origin = this.origin.cells;
    const record = this.used;
    const records = this.reserve(record + CELLS + 2 * cells.length);
    records[record + AWAKE] = vm.p1.awake;
    records[record + AWAKE + 1] = vm.p2.awake;
    records[record + STAGE] = stage;
    if (stage === SETTLED) records.fill(0, record + WORKING, record + CELLS);
    else saveWorkingValues(vm, records, record + WORKING);
    let end = record + CELLS;
    for (let index = 0, count = cells.length; index < count; index++) {
      const cell = cells[index]!;
      if (cell === origin[index]) continue;
      records[end++] = index;
      records[end++] = cell;
    }
    return (records[record + END] = end);
  }

  private reserve(length: number): Int32Array {
    if (length <= this.records.length) return this.records;
    const larger = new Int32Array(2 * length);
    larger.set(this.records);
    return (this.records = larger);
  }

  private areEqual(first: number, second: number): boolean {
    const { records } = this;
    const length = records[first + END]! - first;
    if (records[second + END]! - second !== length) return false;
    for (let at = STAGE; at < length; at++) if (records[first + at] !== records[second + at]) return false;
    return true;
  }
}
