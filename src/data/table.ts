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
  readonly #byKey = new Map<string | number, T>();

  constructor(
    readonly kind: string,
    rows: readonly T[],
  ) {
    this.all = Object.freeze(rows.toSorted((a, b) => a.number - b.number));
    for (const row of this.all) {
      for (const key of [row.number, row.name, toId(row.name), ...(row.aliases ?? []).map(toId)]) {
        if (!this.#byKey.has(key)) this.#byKey.set(key, row);
      }
    }
    Object.freeze(this);
  }

  find(key: string | number): T | undefined {
    return this.#byKey.get(key) ?? (typeof key === 'string' ? this.#byKey.get(toId(key)) : undefined);
  }

  get(key: string | number): T {
    const row = this.find(key);
    if (row) return row;
    const names = this.all.map(({ name }) => name);
    throw new Gen2Error('unknown_name', `There is no ${this.kind} "${key}".${suggest(String(key), names)}`);
  }
}
