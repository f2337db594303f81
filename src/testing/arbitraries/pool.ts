import { propertiesOn, type PropertyRow } from '../../data/properties.js';
import type { Rules } from '../../mods/rules.js';
import { contentOfMods, idsOf, type Names, namesOf, newContentOfMods, perKind } from './mod-content.js';
import { triggersOf } from './triggers.js';

export interface ArbitraryOptions {
  /** The ids of the mods whose content to favour. The default is all of them. */
  readonly focus?: readonly string[];
}

/** What teams and positions are drawn from. Its statuses and weathers are the mods' alone. */
export interface Pool extends Names {
  /** A name that stands twice is drawn twice as often. */
  readonly favourites: Names;
  readonly trickyMoves: readonly string[];
  /** What the mods' hooks wait for. A position favours those that it can set. */
  readonly awaited: readonly string[];
  /** Those of a member. */
  readonly properties: readonly PropertyRow[];
  readonly abilitiesOf: (species: string) => readonly string[];
}

// prettier-ignore
const TRICKIEST_MOVES = [
  'Substitute', 'Protect', 'Fly', 'Transform', 'Metronome', 'Sleep Talk', 'Baton Pass', 'Explosion', 'Mirror Move',
];
// prettier-ignore
const TRICKY_MOVES = [
  ...TRICKIEST_MOVES, ...TRICKIEST_MOVES, ...TRICKIEST_MOVES,
  'Dig', 'Endure', 'Destiny Bond', 'Mimic', 'Encore', 'Disable', 'Spite', 'Roar', 'Pursuit', 'Future Sight', 'Thief',
  'Counter', 'Bide', 'Thrash', 'Wrap', 'Double Kick', 'Double-Edge', 'Hyper Beam', 'Rest', 'Spore', 'Haze', 'Conversion',
];

/** The names over and over, to at least this length. */
function repeated(names: readonly string[], length: number): string[] {
  const times = names.length > 0 ? Math.max(1, Math.ceil(length / names.length)) : 0;
  return Array.from({ length: times }, () => names).flat();
}

/** So that a few new rows are not lost among hundreds of patches. */
function weighted(added: readonly string[], all: readonly string[]): string[] {
  const patched = all.filter((name) => !added.includes(name));
  return [...repeated(added, patched.length), ...patched];
}

export function poolOf(rules: Rules, { focus = idsOf(rules) }: ArbitraryOptions = {}): Pool {
  const { species, move, item, property } = rules.content;
  const [ofMods, theirs, added] = [contentOfMods(rules), contentOfMods(rules, focus), newContentOfMods(rules, focus)];
  const favourites = perKind((kind) => weighted(added[kind], theirs[kind]));
  const triggers = triggersOf(rules, focus, theirs);
  // What the mods beside it add, such as U-turn, breaks a mod as the game's tricky moves do.
  const beside = newContentOfMods(rules, focus.length > 0 ? idsOf(rules).filter((id) => !focus.includes(id)) : []);
  const extraMoves = [triggers.moves, beside.moves].flatMap((moves) => repeated(moves, TRICKY_MOVES.length / 4));
  return {
    ...ofMods,
    species: namesOf(species.all),
    moves: namesOf(move.all).filter((name) => name !== move.get('Struggle').name),
    items: namesOf(item.all.filter(({ name, held }) => held !== undefined || ofMods.items.includes(name))),
    favourites: { ...favourites, items: [...favourites.items, ...triggers.items] },
    trickyMoves: [...TRICKY_MOVES, ...extraMoves].map((name) => move.get(name).name),
    awaited: triggers.states,
    properties: propertiesOn('member', property),
    abilitiesOf: (name) => species.get(name).abilities,
  };
}

/** The pool less the mods' content. Species, moves and items stay whole where none would be left. */
export function plainPoolOf(rules: Rules, pool: Pool): Pool {
  const { species, moves, items } = contentOfMods(rules);
  const less = (names: readonly string[], unwanted: readonly string[]): readonly string[] => {
    const left = names.filter((name) => !unwanted.includes(name));
    return left.length > 0 ? left : names;
  };
  const none = perKind(() => []);
  return {
    ...pool,
    ...none,
    species: less(pool.species, species),
    moves: less(pool.moves, moves),
    items: less(pool.items, items),
    favourites: none,
    trickyMoves: less(pool.trickyMoves, moves),
    properties: [],
  };
}

/** What two versions of a mod both have, leaning toward what either favours. */
export function sharedPool(first: Pool, second: Pool): Pool {
  const inBoth = (a: readonly string[], b: readonly string[]): string[] => a.filter((name) => b.includes(name));
  const shared = perKind((kind) => inBoth(first[kind], second[kind]));
  return {
    ...shared,
    favourites: perKind((kind) => inBoth([...first.favourites[kind], ...second.favourites[kind]], shared[kind])),
    trickyMoves: inBoth([...first.trickyMoves, ...second.trickyMoves], shared.moves),
    awaited: [...first.awaited, ...second.awaited],
    properties: first.properties.filter(({ name }) => namesOf(second.properties).includes(name)),
    abilitiesOf: (name) => inBoth(first.abilitiesOf(name), shared.abilities),
  };
}
