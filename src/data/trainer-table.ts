import { toId } from './names.js';
import { type Row, Table } from './table.js';

interface Trainer extends Row {
  readonly class: string;
}

/** Splits `Joey#3`. */
export function splitOrdinal(reference: string): { name: string; ordinal?: number } {
  const match = /#\s*(\d+)$/.exec(reference.trim());
  return { name: reference.trim().slice(0, match?.index).trim(), ...(match && { ordinal: Number(match[1]) }) };
}

/** Trainers share names, so this table also finds `Joey#3`: the third who goes by that name. */
export class TrainerTable<T extends Trainer> extends Table<T> {
  readonly #byName = new Map<string, Set<T>>();
  readonly #byClass = new Map<string, Set<T>>();

  constructor(rows: readonly T[]) {
    super('trainer', rows);
  }

  override find(key: string | number): T | undefined {
    if (typeof key === 'number') return this.at(key);
    const { name, ordinal } = splitOrdinal(key);
    const namesakes = this.namesakes(name);
    if (namesakes.length === 0 || ordinal === undefined) return super.find(key) ?? onlyOne(namesakes);
    return namesakes[ordinal - 1];
  }

  /** In number order, with any who were renamed to it last. A class serves too, since the rival's only name is "?". */
  namesakes(name: string): T[] {
    if (this.#byName.size === 0) this.#index();
    const id = toId(name);
    return [...(this.#byName.get(id) ?? this.#byClass.get(id) ?? [])];
  }

  #index(): void {
    const add = (index: Map<string, Set<T>>, row: T, ...names: readonly string[]): void => {
      for (const id of names.map(toId)) index.set(id, (index.get(id) ?? new Set<T>()).add(row));
    };
    for (const row of this.all) add(this.#byName, row, row.originalName ?? row.name);
    for (const row of this.all) {
      add(this.#byName, row, row.name, ...(row.aliases ?? []));
      add(this.#byClass, row, row.class, row.class + row.name);
    }
  }
}

function onlyOne<T>(rows: readonly T[]): T | undefined {
  return rows.length === 1 ? rows[0] : undefined;
}
