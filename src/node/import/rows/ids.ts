import { Gen2Error } from '../../../data/errors.js';
import { toId } from '../../../data/names.js';
import type { Row, Table } from '../../../data/table.js';

/** Where the cartridge spells a name otherwise than the content does. */
const SPELLINGS: Readonly<Record<string, string>> = {
  hijumpkick: 'High Jump Kick',
  faintattack: 'Feint Attack',
};
const MAX_NAME_LENGTH = 40;

/** Something in one row that a mod cannot hold. The rest of the import goes on. */
export class Unreadable extends Gen2Error<'unreadable'> {
  constructor(reason: string) {
    super('unreadable', reason);
  }
}

/** One of a hack's rows. */
export interface Identity<T extends Row = Row> {
  /** Its number in the hack. */
  readonly id: number;
  /** Its name under the mod. */
  readonly name: string;
  /** The retail row that it stands for, unless it is new. */
  readonly row: T | undefined;
}

/** The cartridge writes in capitals. */
export function inTitleCase(text: string): string {
  const lower = (word: string): string => (/\p{Lu}{2}/u.test(word) ? word[0] + word.slice(1).toLowerCase() : word);
  return text
    .replace(/[\p{L}']+/gu, lower)
    .slice(0, MAX_NAME_LENGTH)
    .trim();
}

/**
 * Which retail row each of a hack's numbers stands for. Hacks reorder rows, so the name decides first. A row with a
 * name of its own takes over the retail row of its number, if that is free, and is otherwise new.
 */
export class Ids<T extends Row = Row> {
  readonly #byId = new Map<number, Identity<T>>();

  constructor(
    readonly table: Table<T>,
    names: ReadonlyMap<number, string>,
  ) {
    const free = new Set(table.all);
    const taken = new Set<string>();
    const named = [...names].map(([id, name]) => ({ id, name, row: table.find(SPELLINGS[toId(name)] ?? name) }));
    const inPlaceFirst = named.toSorted((a, b) => Number(b.row?.number === b.id) - Number(a.row?.number === a.id));
    for (const { id, row } of inPlaceFirst)
      if (row && free.delete(row)) this.#byId.set(id, { id, name: row.name, row });
    for (const { id, name: written } of named.filter((it) => !this.#byId.has(it.id))) {
      let name = inTitleCase(written) || `${table.kind} ${id}`;
      if (table.find(name) || taken.has(toId(name))) name += ` ${id}`;
      taken.add(toId(name));
      const row = table.at(id);
      this.#byId.set(id, { id, name, row: row && free.delete(row) ? row : undefined });
    }
  }

  get all(): Identity<T>[] {
    return [...this.#byId.values()].sort((a, b) => a.id - b.id);
  }

  has(id: number): boolean {
    return this.#byId.has(id);
  }

  name(id: number): string {
    const found = this.#byId.get(id);
    if (!found) throw new Unreadable(`it has ${this.table.kind} ${id}, which the game does not`);
    return found.name;
  }

  /** With 0, which stands for none, and repeats left out. */
  names(ids: readonly number[]): string[] {
    return [...new Set(ids)].filter((id) => id !== 0).map((id) => this.name(id));
  }
}
