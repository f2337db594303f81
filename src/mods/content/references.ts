import { NO_ABILITY } from '../../data/member.js';
import { suggest, toId } from '../../data/names.js';
import { checkProperties, type Properties, propertiesOn, type PropertyRow } from '../../data/properties.js';
import type { BagUse, ContentKind, TrainerMember } from '../../data/rows.js';
import type { Table } from '../../data/table.js';
import type { Path } from '../schema.js';
import type { ContentPatch } from './definitions.js';
import { invalidContent, type Source } from './parse.js';
import type { Roster } from './roster.js';

/** What content can refer to besides other content. */
export interface KnownEffects {
  /** The byte of the move effect with this byte or name, if there is one. */
  effectByte(effect: number | string): number | undefined;
  readonly effectNames: readonly string[];
  readonly heldEffects: readonly string[];
  readonly traits: readonly string[];
  readonly aiLayers: readonly string[];
  readonly bagEffects: readonly string[];
  readonly statuses: readonly string[];
}

/** All that a reference can lead to. */
export interface Referents extends KnownEffects {
  rosterOf(kind: ContentKind): Roster;
  readonly properties: Table<PropertyRow>;
}

/** Turns the references in one definition or patch into exact names and bytes, and refuses any that dangles. */
export class References {
  constructor(
    private readonly source: Source,
    private readonly known: Referents,
  ) {}

  resolve<Kind extends ContentKind>(kind: Kind, fields: ContentPatch<Kind>): ContentPatch<Kind> {
    const { properties } = fields as { properties?: Properties };
    return {
      ...fields,
      ...RESOLVERS[kind](fields, this),
      ...(properties && { properties: this.properties(kind, properties) }),
    };
  }

  name(kind: ContentKind, name: string, ...path: Path): string {
    const roster = this.known.rosterOf(kind);
    const entry = roster.find(name);
    return entry ? roster.nameOf(entry) : this.#refuse(kind, name, roster.names(), path);
  }

  names(kind: ContentKind, names: readonly string[], ...path: Path): string[] {
    return [...new Set(names.map((name, index) => this.name(kind, name, ...path, index)))];
  }

  matchups(multipliers: Readonly<Record<string, number>>, field: string): Record<string, number> {
    return Object.fromEntries(
      Object.entries(multipliers).map(([type, multiplier]) => [this.name('type', type, field, type), multiplier]),
    );
  }

  namesByKey(kind: ContentKind, names: Readonly<Record<string, string>>, field: string): Record<string, string> {
    return Object.fromEntries(Object.entries(names).map(([key, name]) => [key, this.name(kind, name, field, key)]));
  }

  effect(effect: number | string): number {
    return this.known.effectByte(effect) ?? this.#refuse('move effect', effect, this.known.effectNames, ['effect']);
  }

  held(held: string): string {
    return this.#oneOf('held effect', held, this.known.heldEffects, ['held']);
  }

  traits(traits: readonly string[]): string[] {
    return traits.map((trait, index) => this.#oneOf('trait', trait, this.known.traits, ['traits', index]));
  }

  use(use: BagUse): BagUse {
    const effect = this.#oneOf('bag effect', use.effect, this.known.bagEffects, ['use', 'effect']);
    const status =
      use.status === undefined ? undefined : this.#oneOf('status', use.status, this.known.statuses, ['use', 'status']);
    return { ...use, effect, ...(status && { status }) };
  }

  aiLayers(layers: readonly string[]): string[] {
    return [
      ...new Set(layers.map((layer, index) => this.#oneOf('AI layer', layer, this.known.aiLayers, ['ai', index]))),
    ];
  }

  properties(owner: string, given: Properties, ...path: Path): Properties {
    return checkProperties(propertiesOn(owner, this.known.properties), given, (key, problem) => {
      throw invalidContent(this.source, [...path, 'properties', key], problem);
    });
  }

  member(member: TrainerMember, ...path: Path): TrainerMember {
    const { species, item, ability, moves, properties } = member;
    return {
      ...member,
      species: this.name('species', species, ...path, 'species'),
      ...(item && { item: this.name('item', item, ...path, 'item') }),
      ...(ability && ability !== NO_ABILITY && { ability: this.name('ability', ability, ...path, 'ability') }),
      ...(moves && { moves: this.names('move', moves, ...path, 'moves') }),
      ...(properties && { properties: this.properties('member', properties, ...path) }),
    };
  }

  #oneOf(what: string, key: string, known: readonly string[], path: Path): string {
    if (known.includes(key)) return key;
    return known.find((name) => toId(name) === toId(key)) ?? this.#refuse(what, key, known, path);
  }

  #refuse(what: string, key: string | number, known: readonly string[], path: Path): never {
    const advice = (typeof key === 'string' && suggest(key, known)) || ' Register it, or depend on the mod that does.';
    throw invalidContent(this.source, path, `There is no ${what} ${JSON.stringify(key)}.${advice}`);
  }
}

/** For each kind, its fields that refer to something, resolved. A field that was not given stays undefined. */
const RESOLVERS: { [Kind in ContentKind]: (fields: ContentPatch<Kind>, to: References) => ContentPatch<Kind> } = {
  property: () => ({}),
  type: ({ attacking, defending, foresight }, to) => ({
    attacking: attacking && to.matchups(attacking, 'attacking'),
    defending: defending && to.matchups(defending, 'defending'),
    foresight: foresight && to.names('type', foresight, 'foresight'),
  }),
  move: ({ type, effect, traits }, to) => ({
    traits: traits && to.traits(traits),
    type: type && to.name('type', type, 'type'),
    effect: effect === undefined ? undefined : to.effect(effect),
  }),
  ability: () => ({}),
  species: ({ types, evolutions, learnset, machines, abilities, wildItems }, to) => ({
    types: types && to.names('type', types, 'types'),
    evolutions: evolutions?.map((evolution, index) => ({
      ...evolution,
      into: to.name('species', evolution.into, 'evolutions', index, 'into'),
      ...(evolution.item && { item: to.name('item', evolution.item, 'evolutions', index, 'item') }),
    })),
    learnset: learnset?.map(([level, move], index) => [level, to.name('move', move, 'learnset', index, 1)]),
    machines: machines && to.names('move', machines, 'machines'),
    abilities: abilities && to.names('ability', abilities, 'abilities'),
    wildItems:
      wildItems &&
      Object.fromEntries(
        Object.entries(wildItems).map(([odds, item]) => [odds, item && to.name('item', item, 'wildItems', odds)]),
      ),
  }),
  item: ({ held, type, holders, use }, to) => ({
    use: use && to.use(use),
    held: typeof held === 'string' ? to.held(held) : held,
    type: type && to.name('type', type, 'type'),
    holders: holders && to.names('species', holders, 'holders'),
  }),
  trainerClass: ({ ai, items }, to) => ({
    ai: ai && to.aiLayers(ai),
    items: items?.map((item, index) => to.name('item', item, 'items', index)),
  }),
  trainer: ({ trainerClass, party }, to) => ({
    trainerClass: trainerClass && to.name('trainerClass', trainerClass, 'trainerClass'),
    party: party?.map((member, index) => to.member(member, 'party', index)),
  }),
  saveLayout: ({ species, moves, items }, to) => ({
    species: species && to.namesByKey('species', species, 'species'),
    moves: moves && to.namesByKey('move', moves, 'moves'),
    items: items && to.namesByKey('item', items, 'items'),
  }),
};
