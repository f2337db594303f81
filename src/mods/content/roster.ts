import { ModError } from '../../data/errors.js';
import { toId } from '../../data/names.js';
import { FIRST_MOD_NUMBER, MAX_CONTENT_NUMBER, type ContentKind } from '../../data/rows.js';
import type { Row, Table } from '../../data/table.js';
import { TrainerTable } from '../../data/trainer-table.js';
import { Claims, type Author } from '../claims.js';
import { type ContentDefinition, DEFAULTS } from './definitions.js';
import { describeRow } from './parse.js';

/** A row that a mod defined. It is replaced in place when a dependent mod defines it again. */
export interface Addition {
  name: string;
  /** Only a number that a mod chose. */
  number: number | undefined;
  author: Author;
  definition: ContentDefinition<ContentKind>;
}

export type Entry = Row | Addition;

export function isAddition(entry: Entry): entry is Addition {
  return 'definition' in entry;
}

/** Which rows of one kind exist, and who holds each name and number. It knows nothing of their other fields. */
export class Roster {
  readonly additions: Addition[] = [];
  readonly #byModKey = new Map<string | number, Entry>();
  readonly #claims = new Claims();
  readonly #newNames = new Map<Entry, string>();
  #numbers: ReadonlyMap<Entry, number> | undefined;
  #trainers: TrainerTable<Row & { class: string; entry: Entry }> | undefined;

  constructor(
    readonly kind: ContentKind,
    readonly game: Table<Row>,
  ) {}

  find(key: string | number): Entry | undefined {
    return this.game.find(key) ?? this.#byModKey.get(indexKey(key));
  }

  /** Once all rows are in: those that `key` may mean. Only trainers share a name, and `Joey#3` tells them apart. */
  matches(key: string | number): Entry[] {
    if (this.kind === 'trainer' && typeof key === 'string') {
      const trainers = (this.#trainers ??= this.#tableOfTrainers());
      const namesakes = trainers.namesakes(key);
      const rows = namesakes.length > 0 && !key.includes('#') ? namesakes : [trainers.find(key)];
      if (rows[0]) return rows.map((row) => row!.entry);
    }
    const entry = this.find(key);
    return entry ? [entry] : [];
  }

  get hasRenames(): boolean {
    return this.#newNames.size > 0;
  }

  /** Its old name goes on finding it, so that no reference, team or save comes to mean another row. */
  rename(author: Author, entry: Entry, name: string): void {
    this.reserve(author, entry, [name]);
    this.#newNames.set(entry, name);
  }

  nameOf(entry: Entry): string {
    return this.#newNames.get(entry) ?? entry.name;
  }

  /** Once all rows are in. */
  numberOf(entry: Entry): number {
    return entry.number ?? (this.#numbers ??= this.#assignNumbers()).get(entry)!;
  }

  names(): string[] {
    return [...this.game.all, ...this.additions].map(({ name }) => name);
  }

  add(author: Author, definition: ContentDefinition<ContentKind>): void {
    const { name, number, aliases = [] } = definition;
    const identity = number === undefined ? [name] : [name, number];
    const replaced = identity
      .map((key) => this.find(key))
      .find((entry): entry is Addition => !!entry && isAddition(entry) && author.dependsOn.has(entry.author.id));
    const addition = { name, number: number ?? replaced?.number, author, definition };
    this.reserve(author, replaced ?? addition, [...identity, ...aliases]);
    // The replaced row's keys still lead here, so its mod's references follow to the new version.
    if (replaced) Object.assign(replaced, addition);
    else this.additions.push(addition);
  }

  /** Makes each of `keys` find `entry`, unless it finds another row already. */
  reserve(author: Author, entry: Entry, keys: readonly (string | number)[]): void {
    for (const key of keys) {
      const holder = this.find(key);
      if (this.kind === 'trainer' && typeof key === 'string') {
        if (!holder) this.#byModKey.set(indexKey(key), entry);
        continue;
      }
      const what = `${this.kind} ${typeof key === 'number' ? `number ${key}` : `name "${key}"`}`;
      const spelling = typeof key === 'string' && holder && toId(holder.name) === toId(key) ? holder.name : key;
      this.#claims.claim(describeRow(this.kind, spelling), author);
      if (holder && holder !== entry) {
        const owner = isAddition(holder) ? `mod "${holder.author.id}"` : 'the game';
        const advice = 'Choose another, or change that row with patchContent.';
        throw new ModError('duplicate_claim', author.id, `${what} is taken by "${holder.name}" of ${owner}. ${advice}`);
      }
      this.#byModKey.set(indexKey(key), entry);
    }
  }

  #tableOfTrainers(): TrainerTable<Row & { class: string; entry: Entry }> {
    const rows = [...this.game.all, ...this.additions].map((entry) => {
      const stated = (isAddition(entry) ? entry.definition : entry) as ContentDefinition<'trainer'>;
      const title = stated.class ?? DEFAULTS.trainer.class;
      return { number: this.numberOf(entry), name: entry.name, aliases: stated.aliases, class: title, entry };
    });
    return new TrainerTable(rows);
  }

  /** Additions without a number take the free ones in the order of their names, which load order cannot change. */
  #assignNumbers(): Map<Addition, number> {
    const numbers = new Map<Addition, number>();
    let free = FIRST_MOD_NUMBER;
    const named = this.additions.map((addition) => ({ addition, id: toId(addition.name) }));
    for (const { addition } of named.sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id))) {
      while (this.find(free)) free++;
      const number = addition.number ?? free++;
      if (number > MAX_CONTENT_NUMBER) {
        const problem = `no number is left for ${describeRow(this.kind, addition.name)}. Load fewer rows of this kind.`;
        throw new ModError('invalid_content', addition.author.id, problem);
      }
      numbers.set(addition, number);
    }
    return numbers;
  }
}

function indexKey(key: string | number): string | number {
  return typeof key === 'string' ? toId(key) : key;
}
