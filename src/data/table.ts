import { Gen2Error } from './errors.js';
import { suggest, toId } from './names.js';

export interface Row {
  readonly number: number;
  readonly name: string;
  /** Other spellings that find this row. */
  readonly aliases?: readonly string[];
}

/** The rows of one kind, found by number or by name in any spelling. */
export class Table<T extends Row> {
  /** In number order. */
  readonly all: readonly T[];
  /** Not frozen, since V8 reads a frozen array several times more slowly. */
  readonly #byNumber: (T | undefined)[];
  /** Filled at the first look-up by name, which most tables never get. */
  readonly #byName = new Map<string, T>();

  constructor(
    readonly kind: string,
    rows: readonly T[],
  ) {
    this.all = Object.freeze(rows.toSorted((a, b) => a.number - b.number));
    this.#byNumber = [...new Array<undefined>((this.all.at(-1)?.number ?? 0) + 1)];
    for (const row of rows) this.#byNumber[row.number] = row;
    Object.freeze(this);
  }

  at(number: number): T | undefined {
    return this.#byNumber[number];
  }

  /** A copy of the rows, each at the index of its number. */
  byNumber(): (T | undefined)[] {
    return [...this.#byNumber];
  }

  find(key: string | number): T | undefined {
    if (typeof key === 'number') return this.at(key);
    if (this.#byName.size === 0) this.indexNames();
    return this.#byName.get(key) ?? this.#byName.get(toId(key));
  }

  get(key: string | number): T {
    const row = this.find(key);
    if (row) return row;
    const names = this.all.map(({ name }) => name);
    throw new Gen2Error('unknown_name', `There is no ${this.kind} "${key}".${suggest(String(key), names)}`);
  }

  private indexNames(): void {
    for (const row of this.all.toReversed()) {
      for (const spelling of [row.name, ...(row.aliases ?? [])]) this.#byName.set(toId(spelling), row);
      this.#byName.set(row.name, row);
    }
  }
}
