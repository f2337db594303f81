import type { Gen2Turn, Item } from 'gen2vm';
import { isAboveHalf, isAboveQuarter, isFresh, isHelpless } from './signs.js';

const inclines = (turn: Gen2Turn, times: number): boolean => turn.chance('aiItem', times, 256);
const habitOf = ({ story }: Gen2Turn): string => story!.trainer!.itemUse;

export function wantsHealing(turn: Gen2Turn): boolean {
  const { user } = turn;
  const habit = habitOf(turn);
  if (isAboveHalf(user)) return false;
  if (habit === 'sparing') return !isAboveQuarter(user) && inclines(turn, 206);
  return !isAboveQuarter(user) || inclines(turn, habit === 'context' ? 50 : 128);
}

export function wantsCure(turn: Gen2Turn): boolean {
  const { user } = turn;
  const habit = habitOf(turn);
  if (user.status === '') return false;
  if (habit !== 'context') return habit === 'always' || inclines(turn, 50);
  return isHelpless(user) || (user.toxic && user.toxicTurns >= 4 && inclines(turn, 128));
}

export function wantsFullRestore(turn: Gen2Turn): boolean {
  return wantsHealing(turn) || (habitOf(turn) === 'context' && wantsCure(turn));
}

export function wantsBoost(turn: Gen2Turn): boolean {
  const habit = habitOf(turn);
  if (!isFresh(turn.user)) return habit === 'always' && inclines(turn, 50);
  return habit === 'always' || inclines(turn, habit === 'context' ? 128 : 64);
}

/** The item that the trainer uses in place of its move. It spends them only on its highest-level Pokémon. */
export function chooseItem(turn: Gen2Turn): Item | undefined {
  const { user, story } = turn;
  if (user.level < story!.trainer!.topLevel) return undefined;
  const bag = story!.bags[1];
  // It weighs them in the order of their numbers.
  const startsWithSecond = bag.length > 1 && bag[1]!.item.number < bag[0]!.item.number;
  for (let at = 0; at < bag.length; at++) {
    const { item, count, effect } = bag[startsWithSecond ? 1 - at : at]!;
    if (user.side.itemsSpent(item) >= count) continue;
    if (effect!.trainerWants!(turn, item)) return item;
    // Quirk: having passed over its second item, it never goes back to the first.
    if (startsWithSecond && turn.quirks.aiSkipsFirstItem) break;
  }
  return undefined;
}
