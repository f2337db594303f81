import { freeze } from 'immer';
import { freezeDeep } from '../../data/json.js';
import { propertiesOn, type PropertyRow, withDefaults } from '../../data/properties.js';
import type { Content, ContentKind, ContentRow, RowOf, TrainerRow } from '../../data/rows.js';
import { Table, type Row } from '../../data/table.js';
import { TrainerTable } from '../../data/trainer-table.js';
import { GAME_ID, type Author } from '../claims.js';
import { CONTENT_KINDS, type ContentDefinition, type ContentPatch } from './definitions.js';
import { Layer, type ContentChange, type Surroundings } from './layer.js';
import { describeRow, parseDefinition, parsePatch } from './parse.js';
import { checkDeclarations } from './properties.js';
import { References, type KnownEffects, type Referents } from './references.js';

export type { ContentChange, ContentDefinition, ContentPatch, KnownEffects };

export type GameContent = { readonly [Kind in ContentKind]: readonly RowOf[Kind][] };

export interface FinishedContent {
  readonly content: Content;
  readonly warnings: readonly string[];
  /** Every row that a mod added or patched, with the mod and the dotted fields that it set. */
  readonly changes: readonly ContentChange[];
  /** The id of the mod that added a row or, given a dotted field, of the last one to set that field or a part of it. */
  ownerOf(kind: ContentKind, key: string | number, field?: string): string;
}

/** The game's tables never change, so every rule set shares them. */
const gameTables = new WeakMap<readonly Row[], Table<Row>>();

/** Collects what mods do to the game's content. References wait for `finish`, so a mod may register in any order. */
export class ContentOverlay {
  readonly #game: GameContent;
  readonly #layers = new Map<ContentKind, Layer>();

  constructor(game: GameContent) {
    this.#game = game;
  }

  register<Kind extends ContentKind>(author: Author, kind: Kind, definition: ContentDefinition<Kind>): void {
    const parsed = parseDefinition(author.id, kind, definition);
    this.#layer(kind).roster.add(author, parsed);
  }

  patch<Kind extends ContentKind>(
    author: Author,
    kind: Kind,
    target: string | number,
    patch: ContentPatch<Kind>,
  ): void {
    const parsed = parsePatch(author.id, kind, target, patch);
    this.#layer(kind).patch(author, target, parsed);
  }

  /** Call it once, after every mod has registered, dependencies first. */
  finish(known: KnownEffects): FinishedContent {
    for (const layer of this.#layers.values()) layer.matchPatches();
    const content = contentOf(this.#game, this.#build(known));
    const layers = [...this.#layers.values()];
    const changes = freeze(
      layers.flatMap((layer) => layer.changes),
      true,
    );
    return {
      content,
      warnings: freeze(layers.flatMap((layer) => layer.warnings)),
      changes,
      ownerOf(kind, key, field) {
        const { number } = content[kind].get(key);
        const sets = ({ added, fields }: ContentChange): boolean =>
          added || (field !== undefined && fields.some((path) => overlaps(path, field)));
        return changes.findLast((it) => it.kind === kind && it.number === number && sets(it))?.mod ?? GAME_ID;
      },
    };
  }

  /** The tables that differ from the game's. Properties come first, since every other kind is checked against them. */
  #build(known: KnownEffects): Map<ContentKind, Table<Row>> {
    const written = new Set(this.#layers.keys());
    const hasRenames = [...this.#layers.values()].some(({ roster }) => roster.hasRenames);
    const rosterOf: Referents['rosterOf'] = (kind) => this.#layer(kind).roster;
    const referents = { ...known, rosterOf, properties: new Table<PropertyRow>('property', []) };
    const built = new Map<ContentKind, Table<Row>>();
    for (const kind of CONTENT_KINDS) {
      const declared = propertiesOn(kind, referents.properties);
      if (!written.has(kind) && !hasRenames && declared.length === 0) continue;
      const layer = this.#layer(kind);
      let rows = layer.build(surroundings(kind, referents, hasRenames));
      if (kind === 'property') rows = checkDeclarations(rows as PropertyRow[], layer.changes);
      if (declared.length > 0) rows = (rows as ContentRow[]).map((row) => withProperties(row, declared));
      built.set(kind, tableOf(kind, freeze(rows, true)));
      if (kind === 'property') referents.properties = built.get(kind) as Table<PropertyRow>;
    }
    return built;
  }

  #layer(kind: ContentKind): Layer {
    if (!this.#layers.has(kind)) this.#layers.set(kind, new Layer(kind, gameTable(this.#game, kind)));
    return this.#layers.get(kind)!;
  }
}

function gameTable(game: GameContent, kind: ContentKind): Table<Row> {
  const rows = game[kind];
  if (!gameTables.has(rows)) gameTables.set(rows, tableOf(kind, freezeDeep(rows)));
  return gameTables.get(rows)!;
}

function tableOf(kind: ContentKind, rows: readonly Row[]): Table<Row> {
  return kind === 'trainer' ? new TrainerTable(rows as TrainerRow[]) : new Table(kind, rows);
}

function surroundings(kind: ContentKind, referents: Referents, hasRenames: boolean): Surroundings {
  const resolve: Surroundings['resolve'] = (source, fields) => new References(source, referents).resolve(kind, fields);
  const follow = (row: Row): Row =>
    Object.assign({}, row, resolve({ mod: GAME_ID, subject: describeRow(kind, row.name) }, row));
  return {
    resolve,
    imply: (fields) => (kind === 'trainer' ? implyClass(fields as ContentPatch<'trainer'>, referents) : fields),
    ...(hasRenames && { follow }),
  };
}

/** Either of a new trainer's title and class gives the other, where a class goes by that title. */
function implyClass(fields: ContentPatch<'trainer'>, referents: Referents): ContentPatch<'trainer'> {
  const classes = referents.rosterOf('trainerClass');
  const titled = fields.class === undefined ? undefined : classes.find(fields.class);
  const trainerClass = fields.trainerClass ?? (titled && classes.nameOf(titled));
  return { ...fields, trainerClass, class: fields.class ?? trainerClass };
}

/** Not a spread, which in V8 gives each frozen row a shape of its own. */
function withProperties(row: ContentRow, declared: readonly PropertyRow[]): ContentRow {
  return Object.assign({}, row, { properties: withDefaults(declared, row.properties) });
}

function contentOf(game: GameContent, built: ReadonlyMap<ContentKind, Table<Row>>): Content {
  const table = (kind: ContentKind): Table<Row> => built.get(kind) ?? gameTable(game, kind);
  return Object.freeze({
    ...Object.fromEntries(CONTENT_KINDS.filter((kind) => kind !== 'trainer').map((kind) => [kind, table(kind)])),
    // Trainers are much of the content and few runs read them, so they are frozen and indexed on first use.
    get trainer() {
      return table('trainer');
    },
  }) as Content;
}

/** Whether two dotted paths are the same, or one lies inside the other. */
function overlaps(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}
