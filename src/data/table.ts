import { Gen2Error } from './errors.js';
import { suggest, toId } from './names.js';

export interface Row {
  readonly number: number;
  readonly name: string;
  /** Other spellings that find this row. */
  readonly aliases?: readonly string[];
  /** Only on a row that a mod renamed: the name that it was defined under, which still finds it. */
  readonly originalName?: string;
}

/** The rows of one kind, found by number or by name in any spelling. */
export class Table<T extends Row> {
  /** In number order. */
  readonly all: readonly T[];
  /** Not frozen, since V8 reads a frozen array several times more slowly. */
  readonly #byNumber: (T | undefined)[];
  // Each is filled at the first look-up that needs it, which most tables never get.
  readonly #byName = new Map<string, T>();
  readonly #byId = new Map<string, T>();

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
    if (this.#byName.size === 0) for (const row of this.all.toReversed()) this.#byName.set(row.name, row);
    return this.#byName.get(key) ?? this.findSpelling(key);
  }

  get(key: string | number): T {
    const row = this.find(key);
    if (row) return row;
    const names = this.all.map(({ name }) => name);
    throw new Gen2Error('unknown_name', `There is no ${this.kind} "${key}".${suggest(String(key), names)}`);
  }

  private findSpelling(key: string): T | undefined {
    if (this.#byId.size === 0) {
      for (const row of this.all.toReversed()) {
        for (const spelling of [row.name, ...(row.aliases ?? [])]) this.#byId.set(toId(spelling), row);
      }
    }
    return this.#byId.get(toId(key));
  }
}
