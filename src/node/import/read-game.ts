import { OMISSION_KINDS } from '../../data/omissions.js';
import { createRules } from '../../index.js';
import type { ModData } from '../mods/data.js';
import { Changes } from './rows/changes.js';
import { importItems } from './rows/items.js';
import { importMoves, readMoves } from './rows/moves.js';
import { readNames } from './rows/names.js';
import { importSaveLayout } from './rows/save-layout.js';
import { importSpecies } from './rows/species.js';
import { importTypes } from './rows/types.js';
import { importEffects } from './lists/effects.js';
import { readLists } from './lists/read.js';
import type { Game } from './game/game.js';
import { compareRoutines } from './routines.js';
import { importTrainers } from './trainers/trainers.js';

/** All that differs between a game and retail Crystal, as the entry of a mod. */
export function readGame(game: Game): ModData {
  const retail = createRules();
  const names = readNames(game, retail.content);
  const importing = { game, names, changes: new Changes(game, names) };
  const moves = readMoves(game, names);
  const { effects, effectOf } = importEffects(game, readLists(game), moves, retail);
  importTypes(
    importing,
    moves.some(({ hasCategory }) => hasCategory),
  );
  importMoves(importing, moves, effectOf, retail.effects);
  importSpecies(importing);
  importItems(importing);
  importTrainers(importing);
  importSaveLayout(importing);
  compareRoutines(game);
  const omissions = OMISSION_KINDS.flatMap((kind) => game.omissions.filter((it) => it.kind === kind));
  return {
    ...(omissions.length > 0 && { omissions }),
    ...(effects.length > 0 && { effects }),
    ...importing.changes.data,
  };
}
