import { HIDDEN_POWER_TYPES } from '../data/dvs.js';
import { toId } from '../data/names.js';
import type { Content, SpeciesRow } from '../data/rows.js';

const NO_ITEM = ['noitem', 'none', 'nothing'];
const ABILITY_SLOTS = new Map<unknown, number>(Object.entries({ '-': 0, '0': 0, '1': 1, H: 2, S: 3 }));

/** Showdown writes an Unown's letter into its species, as in `Unown-B`. */
export function splitUnown(content: Content, name: unknown): { species: unknown; letter?: string } {
  if (typeof name !== 'string' || content.species.find(name)) return { species: name };
  const letter = /^unown([a-z])$/.exec(toId(name))?.[1];
  return letter ? { species: 'Unown', letter: letter.toUpperCase() } : { species: name };
}

export function isSpecies(content: Content, name: string): boolean {
  return content.species.find(name) !== undefined || splitUnown(content, name).letter !== undefined;
}

/** Showdown writes Hidden Power's type into the move, as in `Hidden Power [Ice]`. */
export function splitHiddenPower(content: Content, name: unknown): { move: unknown; type?: string } {
  if (typeof name !== 'string' || content.move.find(name)) return { move: name };
  const type = /^(?:hiddenpower|hp)([a-z]+)$/.exec(toId(name))?.[1];
  return type ? { move: 'Hidden Power', type } : { move: name };
}

export function findHiddenPowerType(name: unknown): string | undefined {
  const id = typeof name === 'string' && toId(name);
  return HIDDEN_POWER_TYPES.find((type) => type.toLowerCase() === id);
}

/** The packed format may give an ability by its place among the species' own. */
export function abilityInSlot({ abilities }: SpeciesRow, ability: unknown): unknown {
  const slot = ABILITY_SLOTS.get(ability);
  return slot === undefined ? ability : abilities[slot];
}

export function meansNoItem(content: Content, name: unknown): boolean {
  return typeof name === 'string' && !content.item.find(name) && NO_ITEM.includes(toId(name));
}

/** The game names a Pokémon that was given no nickname after its species, in capitals. */
export function isDefaultName(name: string, species: string): boolean {
  return !/[a-z]/.test(name) && toId(name) === toId(species);
}
