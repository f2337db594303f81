import type { ContentKind, MoveRow, SpeciesRow } from '../../data/rows.js';
import type { Row } from '../../data/table.js';
import { GAME_ID } from '../../mods/claims.js';
import type { ContentChange } from '../../mods/content/layer.js';
import type { Rules } from '../../mods/rules.js';

export const NAME_KINDS = ['species', 'moves', 'items', 'abilities', 'statuses', 'weathers'] as const;

export type NameKind = (typeof NAME_KINDS)[number];

/** Names of content, by kind. */
export type Names = Readonly<Record<NameKind, readonly string[]>>;

export function perKind(namesOfKind: (kind: NameKind) => readonly string[]): Names {
  return Object.fromEntries(NAME_KINDS.map((kind) => [kind, namesOfKind(kind)])) as Names;
}

export const namesOf = (rows: readonly Row[]): string[] => rows.map(({ name }) => name);

export const idsOf = ({ mods }: Rules): string[] => mods.map(({ id }) => id);

/** An ability is content of its own, so a species is no more the mod's for being given one. */
const onlyListsAbilities = ({ added, fields }: ContentChange): boolean =>
  !added && fields.length > 0 && fields.every((field) => field === 'abilities');

/** What these mods added or changed, by a row of their own or through its effect, its hooks or its type. */
export function contentOfMods(rules: Rules, ids: readonly string[] = idsOf(rules)): Names {
  return contentOf(rules, ids, (change) => !onlyListsAbilities(change));
}

/** The same, less the rows that they only patched. */
export function newContentOfMods(rules: Rules, ids: readonly string[]): Names {
  return contentOf(rules, ids, ({ added }) => added);
}

function contentOf(rules: Rules, ids: readonly string[], counts: (change: ContentChange) => boolean): Names {
  const { content, changes, effects } = rules;
  const { heldEffects, hooks, statuses, weathers } = rules.linked.registry;
  const isTheirs = ({ mod }: { readonly mod: string }): boolean => mod !== GAME_ID && ids.includes(mod);
  const changed = new Set(changes.filter((it) => isTheirs(it) && counts(it)).map((it) => `${it.kind} ${it.name}`));
  const isChanged = (kind: ContentKind, name: string): boolean => changed.has(`${kind} ${name}`);
  const bytes = effects.filter(isTheirs).map(({ byte }) => byte);
  const hooked = hooks.flatMap((hook) => (isTheirs(hook) && hook.while === 'ability' && hook.is) || []);
  const isTheirHeldEffect = (name = ''): boolean => heldEffects.get(name)?.hooks.some(isTheirs) ?? false;
  const isTheirMove = ({ name, type, effect }: MoveRow): boolean =>
    isChanged('move', name) || isChanged('type', type) || bytes.includes(effect);
  const isTheirSpecies = ({ name, types }: SpeciesRow): boolean =>
    isChanged('species', name) || types.some((type) => isChanged('type', type));
  return {
    species: namesOf(content.species.all.filter(isTheirSpecies)),
    moves: namesOf(content.move.all.filter(isTheirMove)),
    items: namesOf(content.item.all.filter(({ name, held }) => isChanged('item', name) || isTheirHeldEffect(held))),
    abilities: namesOf(content.ability.all).filter((name) => isChanged('ability', name) || hooked.includes(name)),
    statuses: statuses.filter(isTheirs).flatMap(({ name, worse }) => (worse ? [name, worse.name] : [name])),
    weathers: [...weathers].filter(([, weather]) => isTheirs(weather)).map(([name]) => name),
  };
}
