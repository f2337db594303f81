import { ModError } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { ContentKind, RowOf } from '../../data/rows.js';
import type { Row, Table } from '../../data/table.js';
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

/** What a layer needs of the others, to build its rows. */
export interface Surroundings {
  resolve(source: Source, fields: Fields): Fields;
  /** What a new row's fields imply for those that it leaves out. */
  imply(fields: Fields): Fields;
  /** Brings a row that no mod wrote, such as one of the game's, up to date with other rows' new names. */
  follow?: (row: Row) => Row;
}

interface Patch {
  readonly author: Author;
  readonly fields: Fields;
}

/** Everything that mods do to one kind of content, and the rows that result. */
export class Layer {
  readonly roster: Roster;
  readonly warnings: string[] = [];
  /** Definitions come first, then patches in the order that they apply. */
  readonly changes: ContentChange[] = [];
  readonly #requests: (Patch & { readonly target: string | number })[] = [];
  readonly #definitions = new Map<Addition, Fields>();
  readonly #patches = new Map<Entry, Patch[]>();
  #follow = (row: Row): Row => row;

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
      if (fields.name !== undefined) this.roster.rename(author, entry, fields.name);
      this.#patches.set(entry, [...(this.#patches.get(entry) ?? []), { author, fields }]);
    }
  }

  build(around: Surroundings): Row[] {
    const { game, additions } = this.roster;
    this.#follow = around.follow ?? this.#follow;
    for (const addition of additions) this.#resolveDefinition(addition, around);
    for (const entry of this.#patches.keys()) this.#resolvePatches(entry, around);
    return [...game.all, ...additions].map((entry) =>
      this.#withFormerNames(
        entry,
        this.#patched(entry, () => true, []),
      ),
    );
  }

  #withFormerNames(entry: Entry, row: Row): Row {
    if (row.name === entry.name) return row;
    const given = this.#patches.get(entry)!.flatMap(({ fields }) => fields.name ?? []);
    const aliases = new Set([...(row.aliases ?? []), entry.name, ...given].filter((name) => name !== row.name));
    return merge(row, { originalName: entry.name, aliases: [...aliases] });
  }

  #findTarget(author: Author, target: string | number): Entry | undefined {
    const [entry, ...namesakes] = this.roster.matches(target);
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
    if (namesakes.length > 0) {
      warn(
        `${subject} names ${namesakes.length + 1} rows, and only the first was patched. Name one, as in "${target}#2".`,
      );
    }
    return entry;
  }

  #resolveDefinition(addition: Addition, around: Surroundings): void {
    const source = this.#sourceOf(addition.author, addition);
    const { definition } = addition;
    const written = Object.entries(definition).filter(([field]) => !HEADER_FIELDS.includes(field));
    const fields = around.resolve(source, Object.fromEntries(written));
    if (this.kind === 'trainer' && !definition.prefab && !leafPaths(fields).includes('party')) {
      throw invalidContent(source, ['party'], 'Give the trainer a party, or a "prefab" to take one from.');
    }
    this.#definitions.set(addition, definition.prefab ? fields : around.imply(fields));
    this.#record(addition.author, addition, true, fields);
  }

  #resolvePatches(entry: Entry, around: Surroundings): void {
    const claims = new Claims();
    const patches = this.#patches.get(entry)!.map(({ author, fields: written }) => {
      const source = this.#sourceOf(author, entry);
      const fields = around.resolve(source, written);
      for (const path of leafPaths(fields)) claims.claim(`field ${path} of ${source.subject}`, author);
      this.#record(author, entry, false, fields);
      return { author, fields };
    });
    this.#patches.set(entry, patches);
  }

  /** `heirs` are the rows that are waiting on this one as their prefab. */
  #patched(entry: Entry, counts: (author: Author) => boolean, heirs: readonly Addition[]): Row {
    const patches = (this.#patches.get(entry) ?? []).filter(({ author }) => counts(author));
    const row = isAddition(entry) ? this.#defined(entry, heirs) : this.#follow(entry);
    return patches.reduce((patched, { fields }) => merge(patched, fields), row);
  }

  #defined(addition: Addition, heirs: readonly Addition[]): Row {
    const identity = {
      number: this.roster.numberOf(addition),
      name: addition.name,
      aliases: [],
      originalName: undefined,
    };
    const blank = this.kind === 'property' ? identity : { ...identity, properties: {} };
    const inherited = this.#inherited(addition, heirs);
    // Not a spread, which in V8 gives each frozen row a shape of its own.
    return merge(this.#follow(Object.assign({}, blank, inherited, identity)), this.#definitions.get(addition)!);
  }

  #inherited(addition: Addition, heirs: readonly Addition[]): Partial<RowOf[ContentKind]> {
    const { author, definition } = addition;
    if (definition.prefab === undefined) return DEFAULTS[this.kind];
    const source = this.#sourceOf(author, addition);
    const [prefab] = this.roster.matches(definition.prefab);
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
    // Trainers share names, and both a refusal and a claim must tell them apart.
    const namesakes = this.roster.matches(entry.name);
    const name = namesakes.length > 1 ? `${entry.name}#${namesakes.indexOf(entry) + 1}` : entry.name;
    return { mod: author.id, subject: describeRow(this.kind, name) };
  }

  #record(author: Author, entry: Entry, added: boolean, fields: Fields): void {
    const [name, number] = [this.roster.nameOf(entry), this.roster.numberOf(entry)];
    this.changes.push({ mod: author.id, kind: this.kind, name, number, added, fields: leafPaths(fields) });
  }
}
