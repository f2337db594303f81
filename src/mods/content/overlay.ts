import { freeze } from 'immer';
import { freezeDeep } from '../../data/json.js';
import type { Content, ContentKind, RowOf } from '../../data/rows.js';
import { Table, type Row } from '../../data/table.js';
import { GAME_ID, type Author } from '../claims.js';
import type { ContentDefinition, ContentPatch } from './definitions.js';
import { Layer, type ContentChange } from './layer.js';
import { parseDefinition, parsePatch } from './parse.js';
import { References, type KnownEffects } from './references.js';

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
    const layers = [...this.#layers.values()];
    for (const layer of layers) layer.matchPatches();
    const built = new Map(layers.map((layer) => [layer.kind, this.#build(layer, known)]));
    const game = this.#game;
    const content = contentOf((kind) => built.get(kind) ?? gameTable(game, kind));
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

  #build(layer: Layer, known: KnownEffects): Table<Row> {
    return layer.build((source, fields) =>
      new References(source, (kind) => this.#layer(kind).roster, known).resolve(layer.kind, fields),
    );
  }

  #layer(kind: ContentKind): Layer {
    if (!this.#layers.has(kind)) this.#layers.set(kind, new Layer(kind, gameTable(this.#game, kind)));
    return this.#layers.get(kind)!;
  }
}

function gameTable(game: GameContent, kind: ContentKind): Table<Row> {
  const rows = game[kind];
  if (!gameTables.has(rows)) gameTables.set(rows, new Table<Row>(kind, freezeDeep(rows)));
  return gameTables.get(rows)!;
}

function contentOf(tableOf: (kind: ContentKind) => Table<Row>): Content {
  return Object.freeze({
    type: tableOf('type'),
    move: tableOf('move'),
    species: tableOf('species'),
    item: tableOf('item'),
    // Trainers are half of the content and few runs read them, so they are frozen and indexed on first use.
    get trainer() {
      return tableOf('trainer');
    },
  }) as Content;
}

/** Whether two dotted paths are the same, or one lies inside the other. */
function overlaps(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}
