import { toId } from '../../../data/names.js';
import type { Content, RowOf } from '../../../data/rows.js';
import type { Game } from '../game/game.js';
import { Ids } from './ids.js';

export const MOVE_LENGTH = 7;
/** The last two numbers mark the ends of lists. */
const LAST_ID = 0xfd;
const EGG = 0xfd;
const UNUSED_NAME = /^(\?*|terusama)$/;

export type NamedKind = 'type' | 'move' | 'species' | 'item';
export type Names = { readonly [Kind in NamedKind]: Ids<RowOf[Kind]> };

function namesOf(game: Game, routine: string, first: number, last: number): [number, string][] {
  const ids = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return ids.map((id) => [id, game.name(routine, id)]);
}

const isUsed = ([, name]: [number, string]): boolean => !UNUSED_NAME.test(toId(name));

const isFirstOfItsName = ([id, name]: [number, string], all: readonly [number, string][]): boolean =>
  all.find((other) => other[1] === name)![0] === id;

export const baseDataLength = (game: Game): number => game.place('wCurBaseDataEnd') - game.place('wCurBaseData');

export function readNames(game: Game, retail: Content): Names {
  const types = namesOf(game, 'GetTypeName', 0, Math.min(game.count('TypeNames', 2), LAST_ID) - 1);
  const moves = namesOf(game, 'GetMoveName', 1, Math.min(game.count('Moves', MOVE_LENGTH), 0xfe));
  const species = namesOf(game, 'GetPokemonName', 1, Math.min(game.count('BaseData', baseDataLength(game)), 0xfe));
  const items = namesOf(game, 'GetItemName', 1, LAST_ID);
  // The routine makes up a machine's name for every unused number among and after the machines.
  const isItem = (item: [number, string]): boolean =>
    !/^[TH]M\d+$/.test(item[1]) || (!!retail.item.find(item[1]) && isFirstOfItsName(item, items));
  return {
    type: new Ids(retail.type, new Map(types.filter((type) => isFirstOfItsName(type, types)))),
    move: new Ids(retail.move, new Map(moves.filter(isUsed))),
    species: new Ids(
      retail.species,
      new Map(species.filter(isUsed).filter(([id, name]) => id !== EGG || toId(name) !== 'egg')),
    ),
    item: new Ids(retail.item, new Map(items.filter(isUsed).filter(isItem))),
  };
}
