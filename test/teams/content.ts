import { GAME_CONTENT } from '../../content/index.js';
import type { Content, SpeciesRow } from '../../src/data/rows.js';
import { Table } from '../../src/data/table.js';

export function contentWith(...modSpecies: SpeciesRow[]): Content {
  return {
    type: new Table('type', GAME_CONTENT.type),
    move: new Table('move', GAME_CONTENT.move),
    species: new Table('species', [...GAME_CONTENT.species, ...modSpecies]),
    item: new Table('item', GAME_CONTENT.item),
    trainer: new Table('trainer', GAME_CONTENT.trainer),
  };
}

export const content = contentWith();
