import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../../data/json.js';
import type { Content, ContentKind } from '../../../data/rows.js';
import type { Row } from '../../../data/table.js';
import { createRules } from '../../../index.js';
import { DEFAULTS } from '../../../mods/content/definitions.js';
import { schemasOf } from '../../../mods/content/schemas.js';
import { type ModData, registerData } from '../../mods/data.js';
import type { Game } from '../game/game.js';
import { Crash } from '../game/machine.js';
import { type Identity, Unreadable } from './ids.js';
import type { Names } from './names.js';

type Fields = Record<string, unknown>;

/** Each field, or a function that reads it. An undefined field is left as it is, and `null` clears one. */
export type Reading = Readonly<Fields>;

/** What a patch must state to turn `before` into `after`: objects merge, and anything else replaces. */
function difference(before: unknown, after: unknown): unknown {
  if (!isRecord(after)) return isDeepStrictEqual(before ?? null, after) ? undefined : after;
  const entries = Object.entries(after).map(([key, value]) => [key, difference((before as Fields)?.[key], value)]);
  const changed = entries.filter(([, value]) => value !== undefined);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** Gathers a mod's rows and patches, keeping only what differs from the retail game. */
export class Changes {
  /** The retail game under the hack's names, so that a reference to a renamed row is no difference. */
  readonly retail: Content;
  readonly #content: Partial<Record<ContentKind, Fields[]>> = {};
  readonly #patches: Partial<Record<ContentKind, Record<string, Fields>>> = {};

  constructor(
    private readonly game: Game,
    names: Names,
  ) {
    for (const [kind, ids] of Object.entries(names)) {
      for (const { name, row } of ids.all)
        if (row && row.name !== name) this.patch(kind as ContentKind, row.name, { name });
    }
    this.retail = createRules({ mods: [{ id: 'names', register: (host) => registerData(host, this.data) }] }).content;
  }

  get data(): Pick<ModData, 'content' | 'patches'> {
    const parts = Object.entries({ content: this.#content, patches: this.#patches });
    return Object.fromEntries(parts.filter(([, part]) => Object.keys(part).length > 0));
  }

  patch(kind: ContentKind, key: string, fields: Fields): void {
    const patches = (this.#patches[kind] ??= {});
    patches[key] = { ...patches[key], ...fields };
  }

  /** `before` stands in for fields of the retail row that are to be compared in another form. */
  record(
    kind: ContentKind,
    { name, row }: Omit<Identity, 'id'>,
    reading: Reading,
    before: Fields = {},
    key = row?.name,
  ): void {
    const retail: Row | undefined = row && this.retail[kind].at(row.number);
    const fields = difference({ ...(retail ?? DEFAULTS[kind]), ...before }, this.#read(kind, name, reading)) as Fields;
    if (!row) (this.#content[kind] ??= []).push({ name, ...fields });
    else if (fields) this.patch(kind, key!, fields);
  }

  /** Adds a row that starts from a retail one, unless it would be the same. */
  derive(kind: ContentKind, name: string, prefab: string, reading: Reading): void {
    const fields = difference(this.retail[kind].get(prefab), this.#read(kind, name, reading));
    if (fields) (this.#content[kind] ??= []).push({ name, prefab, ...fields });
  }

  /** A field that cannot be read, or that no mod could hold, is listed and left out. */
  #read(kind: ContentKind, name: string, reading: Reading): Fields {
    const fields: Fields = {};
    for (const [field, given] of Object.entries(reading)) {
      try {
        const value: unknown = typeof given === 'function' ? given() : given;
        if (!schemasOf(kind).patch.safeParse({ [field]: value }).success) throw new Unreadable('it is out of range');
        if (value !== undefined) fields[field] = value;
      } catch (error) {
        if (!(error instanceof Unreadable || error instanceof Crash)) throw error;
        this.game.omit('data', `the ${field} of ${kind} ${name}`, error.message.replace(/\.$/, ''));
      }
    }
    return fields;
  }
}

/** All that reading one kind of content needs. */
export interface Importing {
  readonly game: Game;
  readonly names: Names;
  readonly changes: Changes;
}
