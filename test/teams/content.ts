import { GAME_CONTENT } from '../../content/index.js';
import type { Content, SpeciesRow } from '../../src/data/rows.js';
import { Table } from '../../src/data/table.js';
import { TrainerTable } from '../../src/data/trainer-table.js';

export function contentWith(...modSpecies: SpeciesRow[]): Content {
  return {
    property: new Table('property', []),
    ability: new Table('ability', []),
    trainerClass: new Table('trainerClass', GAME_CONTENT.trainerClass),
    type: new Table('type', GAME_CONTENT.type),
    move: new Table('move', GAME_CONTENT.move),
    species: new Table('species', [...GAME_CONTENT.species, ...modSpecies]),
    item: new Table('item', GAME_CONTENT.item),
    saveLayout: new Table('saveLayout', GAME_CONTENT.saveLayout),
    trainer: new TrainerTable(GAME_CONTENT.trainer),
  };
}

export const content = contentWith();
