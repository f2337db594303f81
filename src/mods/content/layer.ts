import { freeze } from 'immer';
import { ModError } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { ContentKind, RowOf } from '../../data/rows.js';
import { Table, type Row } from '../../data/table.js';
import { Claims, type Author } from '../claims.js';
import { DEFAULTS, type ContentPatch } from './definitions.js';
import { leafPaths, merge } from './merge.js';
import { describeRow, invalidContent, type Source } from './parse.js';
import { isAddition, Roster, type Addition, type Entry } from './roster.js';

/** One mod's definition or patch of one row. */
export interface ContentChange {
  readonly mod: string;
  readonly kind: ContentKind;
  readonly name: string;
  /** Tells apart trainers who share a name. */
  readonly number: number;
  readonly added: boolean;
  /** Dotted, such as `stats.speed`. */
  readonly fields: readonly string[];
}

/** These say which row a definition is and where it starts. The rest merge as a patch does. */
const HEADER_FIELDS = ['name', 'number', 'prefab'];

type Fields = ContentPatch<ContentKind>;
type Resolve = (source: Source, fields: Fields) => Fields;

interface Patch {
  readonly author: Author;
  readonly fields: Fields;
}

/** Everything that mods do to one kind of content, and the table that results. */
export class Layer {
  readonly roster: Roster;
  readonly warnings: string[] = [];
  /** Definitions come first, then patches in the order that they apply. */
  readonly changes: ContentChange[] = [];
  readonly #requests: (Patch & { readonly target: string | number })[] = [];
  readonly #definitions = new Map<Addition, Fields>();
  readonly #patches = new Map<Entry, Patch[]>();

  constructor(
    readonly kind: ContentKind,
    game: Table<Row>,
  ) {
    this.roster = new Roster(kind, game);
  }

  patch(author: Author, target: string | number, fields: Fields): void {
    this.#requests.push({ author, target, fields });
  }

  /** Finds the row of each patch. Every kind does this before any builds, since a patch can add aliases. */
  matchPatches(): void {
    for (const { author, target, fields } of this.#requests) {
      const entry = this.#findTarget(author, target);
      if (!entry) continue;
      // A mod's definition outranks whatever its dependencies did to the row.
      if (isAddition(entry) && entry.author.dependsOn.has(author.id)) continue;
      this.roster.reserve(author, entry, fields.aliases ?? []);
      this.#patches.set(entry, [...(this.#patches.get(entry) ?? []), { author, fields }]);
    }
  }

  build(resolve: Resolve): Table<Row> {
    const { game, additions } = this.roster;
    if (additions.length === 0 && this.#patches.size === 0) return game;
    const numbers: ReadonlyMap<Entry, number> = this.roster.assignNumbers();
    const numberOf = (entry: Entry): number => numbers.get(entry) ?? entry.number!;
    for (const addition of additions) this.#resolveDefinition(addition, numberOf(addition), resolve);
    for (const entry of this.#patches.keys()) this.#resolvePatches(entry, numberOf(entry), resolve);
    const rows = [...game.all, ...additions].map((entry) => {
      const row = this.#patched(entry, () => true, []);
      return freeze(isAddition(entry) ? { ...row, number: numberOf(entry) } : row, true);
    });
    return new Table(this.kind, rows);
  }

  #findTarget(author: Author, target: string | number): Entry | undefined {
    const entry = this.roster.find(target);
    const subject = describeRow(this.kind, target);
    const warn = (problem: string): void => void this.warnings.push(`Mod "${author.id}": ${problem}`);
    if (typeof target === 'number') {
      if (!entry) warn(`there is no ${subject}, so its patch was skipped.`);
      return entry;
    }
    if (!entry) {
      const advice = suggest(target, this.roster.names()) || ' Register it, or depend on the mod that does.';
      throw new ModError('unknown_name', author.id, `there is no ${subject} to patch.${advice}`);
    }
    const namesakes = this.roster.game.all.filter(({ name }) => name === entry.name).map(({ number }) => number);
    if (namesakes.length > 1) {
      warn(`${subject} names numbers ${namesakes.join(', ')}, and only the first was patched. Patch by number.`);
    }
    return entry;
  }

  #resolveDefinition(addition: Addition, number: number, resolve: Resolve): void {
    const source = this.#sourceOf(addition.author, addition);
    const { definition } = addition;
    const written = Object.entries(definition).filter(([field]) => !HEADER_FIELDS.includes(field));
    const fields = resolve(source, Object.fromEntries(written));
    if (this.kind === 'trainer' && !definition.prefab && !leafPaths(fields).includes('party')) {
      throw invalidContent(source, ['party'], 'Give the trainer a party, or a "prefab" to take one from.');
    }
    this.#definitions.set(addition, fields);
    this.#record(addition.author, addition, number, true, fields);
  }

  #resolvePatches(entry: Entry, number: number, resolve: Resolve): void {
    const claims = new Claims();
    const patches = this.#patches.get(entry)!.map(({ author, fields: written }) => {
      const source = this.#sourceOf(author, entry);
      const fields = resolve(source, written);
      for (const path of leafPaths(fields)) claims.claim(`field ${path} of ${source.subject}`, author);
      this.#record(author, entry, number, false, fields);
      return { author, fields };
    });
    this.#patches.set(entry, patches);
  }

  /** `heirs` are the rows that are waiting on this one as their prefab. */
  #patched(entry: Entry, counts: (author: Author) => boolean, heirs: readonly Addition[]): Row {
    const patches = (this.#patches.get(entry) ?? []).filter(({ author }) => counts(author));
    const row = isAddition(entry) ? this.#defined(entry, heirs) : entry;
    return patches.reduce((patched, { fields }) => merge(patched, fields), row);
  }

  /** Its number is a placeholder until `build` assigns one. */
  #defined(addition: Addition, heirs: readonly Addition[]): Row {
    const identity = { number: 0, name: addition.name, aliases: [] };
    const inherited = this.#inherited(addition, heirs);
    return merge({ ...identity, ...inherited, ...identity }, this.#definitions.get(addition)!);
  }

  #inherited(addition: Addition, heirs: readonly Addition[]): Partial<RowOf[ContentKind]> {
    const { author, definition } = addition;
    if (definition.prefab === undefined) return DEFAULTS[this.kind];
    const source = this.#sourceOf(author, addition);
    const prefab = this.roster.find(definition.prefab);
    if (!prefab) {
      const advice = suggest(definition.prefab, this.roster.names());
      throw invalidContent(source, ['prefab'], `There is no ${describeRow(this.kind, definition.prefab)}.${advice}`);
    }
    if (heirs.includes(addition)) {
      const cycle = [...heirs.slice(heirs.indexOf(addition)), addition].map(({ name }) => `"${name}"`).join(' → ');
      throw invalidContent(source, ['prefab'], `Prefabs form a cycle: ${cycle}. Start one of them from another row.`);
    }
    // Only patches that the author can know about count, so an unrelated mod never changes the copy.
    const row = this.#patched(prefab, ({ id }) => id === author.id || author.dependsOn.has(id), [...heirs, addition]);
    return this.kind === 'move' ? { ...row, metronome: false } : row;
  }

  #sourceOf(author: Author, entry: Entry): Source {
    return { mod: author.id, subject: describeRow(this.kind, entry.name) };
  }

  #record(author: Author, { name }: Entry, number: number, added: boolean, fields: Fields): void {
    this.changes.push({ mod: author.id, kind: this.kind, name, number, added, fields: leafPaths(fields) });
  }
}
