import { suggest, toId } from '../../data/names.js';
import type { ContentKind } from '../../data/rows.js';
import type { Path } from '../schema.js';
import { DEFAULT_DVS, type ContentPatch } from './definitions.js';
import { merge } from './merge.js';
import { invalidContent, type Source } from './parse.js';
import type { Roster } from './roster.js';

/** What content can refer to besides other content. */
export interface KnownEffects {
  /** The byte of the move effect with this byte or name, if there is one. */
  effectByte(effect: number | string): number | undefined;
  readonly effectNames: readonly string[];
  readonly heldEffects: readonly string[];
}

/** Turns the references in one definition or patch into exact names and bytes, and refuses any that dangles. */
export class References {
  constructor(
    private readonly source: Source,
    private readonly rosterOf: (kind: ContentKind) => Roster,
    private readonly known: KnownEffects,
  ) {}

  resolve<Kind extends ContentKind>(kind: Kind, fields: ContentPatch<Kind>): ContentPatch<Kind> {
    return { ...fields, ...RESOLVERS[kind](fields, this) };
  }

  name(kind: ContentKind, name: string, ...path: Path): string {
    const roster = this.rosterOf(kind);
    return roster.find(name)?.name ?? this.#refuse(kind, name, roster.names(), path);
  }

  names(kind: ContentKind, names: readonly string[], ...path: Path): string[] {
    return [...new Set(names.map((name, index) => this.name(kind, name, ...path, index)))];
  }

  matchups(multipliers: Readonly<Record<string, number>>, field: string): Record<string, number> {
    return Object.fromEntries(
      Object.entries(multipliers).map(([type, multiplier]) => [this.name('type', type, field, type), multiplier]),
    );
  }

  effect(effect: number | string): number {
    return this.known.effectByte(effect) ?? this.#refuse('move effect', effect, this.known.effectNames, ['effect']);
  }

  held(held: string): string {
    const { heldEffects } = this.known;
    return (
      heldEffects.find((name) => name === held) ??
      heldEffects.find((name) => toId(name) === toId(held)) ??
      this.#refuse('held effect', held, heldEffects, ['held'])
    );
  }

  #refuse(what: string, key: string | number, known: readonly string[], path: Path): never {
    const advice = (typeof key === 'string' && suggest(key, known)) || ' Register it, or depend on the mod that does.';
    throw invalidContent(this.source, path, `There is no ${what} ${JSON.stringify(key)}.${advice}`);
  }
}

/** For each kind, its fields that refer to something, resolved. A field that was not given stays undefined. */
const RESOLVERS: { [Kind in ContentKind]: (fields: ContentPatch<Kind>, to: References) => ContentPatch<Kind> } = {
  type: ({ attacking, defending, foresight }, to) => ({
    attacking: attacking && to.matchups(attacking, 'attacking'),
    defending: defending && to.matchups(defending, 'defending'),
    foresight: foresight && to.names('type', foresight, 'foresight'),
  }),
  move: ({ type, effect }, to) => ({
    type: type && to.name('type', type, 'type'),
    effect: effect === undefined ? undefined : to.effect(effect),
  }),
  species: ({ types, evolutions, learnset, machines }, to) => ({
    types: types && to.names('type', types, 'types'),
    evolutions: evolutions?.map((evolution, index) => ({
      ...evolution,
      into: to.name('species', evolution.into, 'evolutions', index, 'into'),
      ...(evolution.item && { item: to.name('item', evolution.item, 'evolutions', index, 'item') }),
    })),
    learnset: learnset?.map(([level, move], index) => [level, to.name('move', move, 'learnset', index, 1)]),
    machines: machines && to.names('move', machines, 'machines'),
  }),
  item: ({ held, type, holders }, to) => ({
    held: typeof held === 'string' ? to.held(held) : held,
    type: type && to.name('type', type, 'type'),
    holders: holders && to.names('species', holders, 'holders'),
  }),
  trainer: ({ party }, to) => ({
    party: party?.map(({ species, level, item, moves, dvs }, index) => ({
      species: to.name('species', species, 'party', index, 'species'),
      level,
      ...(item && { item: to.name('item', item, 'party', index, 'item') }),
      moves: to.names('move', moves, 'party', index, 'moves'),
      dvs: merge(DEFAULT_DVS, dvs ?? {}),
    })),
  }),
};
