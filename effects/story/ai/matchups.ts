import type { Battler, Gen2Turn, Move, Pokemon, Type } from 'gen2vm';
import { MAX_MOVES, NEUTRAL } from '../../../src/values.js';
import { matchupTenths } from '../../core/type-effect.js';
import { markTrainer } from '../leftover-flags.js';
import { shownMove } from './memory.js';

/** The chart's multiplier in tenths, with Foresight as `identified` has it. */
function chart(type: Type, { firstType, secondType }: Battler | Pokemon['profile'], identified: Battler): number {
  const tenths = matchupTenths(type, firstType, identified);
  return firstType === secondType ? tenths : ((tenths * matchupTenths(type, secondType, identified)) / NEUTRAL) | 0;
}

export function chartOnMember(type: Type | undefined, { profile }: Pokemon, identified: Battler): number {
  return type === undefined ? NEUTRAL : chart(type, profile, identified);
}

function chartOnActive(type: Type | undefined, defender: Battler, identified: Battler): number {
  if (type === undefined) return NEUTRAL;
  if (identified.foresight) return chart(type, defender, identified);
  return ((defender.firstMatchup(type).tenths * defender.secondMatchup(type).tenths) / NEUTRAL) | 0;
}

/** In tenths, for a move of the trainer's against the player's Pokémon. */
export function againstPlayer(turn: Gen2Turn, type: Type): number {
  const { target } = turn;
  markTrainer(turn);
  return chartOnActive(type, target, target);
}

/**
 * Quirk: the matchup routine ignores the type that it is asked about, and takes that of the move last loaded for
 * whoever is marked as acting. For the trainer that is the move being scored, or the one that it has selected.
 */
function typeLookedUp({ quirks, field, dex, target }: Gen2Turn, asked: Type, loaded: Move): Type | undefined {
  if (!quirks.aiMatchupType) return asked;
  if (!field.playerIsMarked) return loaded.type;
  const { strayType } = target.side;
  return strayType > 0 ? dex.type.at(strayType - 1) : (target.selectedMove ?? dex.struggle).type;
}

/** Every move of a list then gets the same answer, so the first is enough. */
export const ignoresAskedType = ({ quirks }: Gen2Turn): boolean => quirks.aiMatchupType;

const identifiedOf = ({ field, user, target }: Gen2Turn): Battler => (field.playerIsMarked ? user : target);

/** What the AI takes for the multiplier of a type against an active Pokémon, while `loaded` is its move. */
export function believed(turn: Gen2Turn, asked: Type, defender: Battler, loaded: Move): number {
  return chartOnActive(typeLookedUp(turn, asked, loaded), defender, identifiedOf(turn));
}

export function believedOnMember(turn: Gen2Turn, asked: Type, pokemon: Pokemon, loaded: Move): number {
  return chartOnMember(typeLookedUp(turn, asked, loaded), pokemon, identifiedOf(turn));
}

/** From -2 to 2: how well it takes the moves that the player has shown, or failing those the player's types. */
function safety(turn: Gen2Turn, loaded: Move): number {
  const { user, target } = turn;
  if (!shownMove(target, 0)) {
    const { firstType, secondType } = target;
    const fearsFirst = believed(turn, firstType, user, loaded) > NEUTRAL;
    const fearsSecond = secondType !== firstType && believed(turn, secondType, user, loaded) > NEUTRAL;
    return (fearsFirst ? -1 : 0) + (fearsSecond ? -1 : 0);
  }
  let worst = 0;
  for (let index = 0; index < MAX_MOVES; index++) {
    const move = shownMove(target, index);
    if (move === undefined || move.power === 0) continue;
    const tenths = believed(turn, move.type, user, loaded);
    if (tenths > worst) worst = tenths;
    if (ignoresAskedType(turn)) break;
  }
  return worst > NEUTRAL ? -1 : worst === NEUTRAL ? 0 : worst > 0 ? 1 : 2;
}

/** From -2 to 1: how well its best attack does. */
function threat(turn: Gen2Turn, loaded: Move): number {
  const { user, target } = turn;
  let best = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = user.move(slot);
    if (move === undefined || move.power === 0) continue;
    const tenths = believed(turn, move.type, target, loaded);
    if (tenths > best) best = tenths;
    if (ignoresAskedType(turn)) break;
  }
  return best > NEUTRAL ? 1 : best === NEUTRAL ? 0 : best > 0 ? -1 : -2;
}

/** How the trainer thinks that its Pokémon stands against the player's: below 0 is badly. */
export function standing(turn: Gen2Turn, loaded: Move): number {
  return safety(turn, loaded) + threat(turn, loaded);
}
