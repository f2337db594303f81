import type { ContentKind, MoveRow } from '../../data/rows.js';
import type { Row } from '../../data/table.js';
import { GAME_ID } from '../../mods/claims.js';
import type { Rules } from '../../mods/rules.js';

export interface ArbitraryOptions {
  /** The ids of the mods whose content to favour. The default is all of them. */
  readonly focus?: readonly string[];
}

/** Names of content, by kind. */
export interface Names {
  readonly species: readonly string[];
  readonly moves: readonly string[];
  readonly items: readonly string[];
}

/** What teams are drawn from. */
export interface Pool extends Names {
  readonly favourites: Names;
  readonly trickyMoves: readonly string[];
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

/** What these mods added or changed, by a row of their own or through its effect or its type. */
export function contentOfMods(rules: Rules, ids: readonly string[] = rules.mods.map(({ id }) => id)): Names {
  const { content, changes, effects, linked } = rules;
  const isTheirs = (mod: string): boolean => mod !== GAME_ID && ids.includes(mod);
  const isChanged = (kind: ContentKind, name: string | undefined): boolean =>
    changes.some((change) => change.kind === kind && change.name === name && isTheirs(change.mod));
  const bytes = effects.filter(({ mod }) => isTheirs(mod)).map(({ byte }) => byte);
  const isTheirHeldEffect = (name = ''): boolean =>
    linked.registry.heldEffects.get(name)?.hooks.some(({ mod }) => isTheirs(mod)) ?? false;
  const isTheirMove = ({ name, type, effect }: MoveRow): boolean =>
    isChanged('move', name) || isChanged('type', type) || bytes.includes(effect);
  return {
    moves: namesOf(content.move.all.filter(isTheirMove)),
    species: namesOf(
      content.species.all.filter(
        ({ name, types }) => isChanged('species', name) || types.some((type) => isChanged('type', type)),
      ),
    ),
    items: namesOf(content.item.all.filter(({ name, held }) => isChanged('item', name) || isTheirHeldEffect(held))),
  };
}

const namesOf = (rows: readonly Row[]): string[] => rows.map(({ name }) => name);

export function poolOf(rules: Rules, { focus }: ArbitraryOptions = {}): Pool {
  const { species, move, item } = rules.content;
  return {
    species: namesOf(species.all),
    moves: namesOf(move.all).filter((name) => name !== move.get('Struggle').name),
    items: namesOf(item.all.filter(({ held }) => held !== undefined)),
    favourites: contentOfMods(rules, focus),
    trickyMoves: TRICKY_MOVES,
  };
}

/** The pool less these names. A kind that would be left empty stays whole. */
export function poolWithout(pool: Pool, { species, moves, items }: Names): Pool {
  const less = (names: readonly string[], unwanted: readonly string[]): readonly string[] => {
    const left = names.filter((name) => !unwanted.includes(name));
    return left.length > 0 ? left : names;
  };
  return {
    species: less(pool.species, species),
    moves: less(pool.moves, moves),
    items: less(pool.items, items),
    favourites: { species: [], moves: [], items: [] },
    trickyMoves: less(pool.trickyMoves, moves),
  };
}
