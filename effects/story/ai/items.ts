import type { BagEntry, Gen2Turn, Item } from 'gen2vm';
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

function wanted(turn: Gen2Turn, { item, effect }: BagEntry): Item | undefined {
  return effect!.trainerWants!(turn, item) ? item : undefined;
}

function stocked({ user, story }: Gen2Turn, slot: number): BagEntry | undefined {
  const bag = story!.bags[1];
  if (slot >= bag.length) return undefined;
  const entry = bag[slot]!;
  return user.side.itemsSpent(entry.item) < entry.count ? entry : undefined;
}

/** The item that the trainer uses in place of its move. It spends them only on its highest-level Pokémon. */
export function chooseItem(turn: Gen2Turn): Item | undefined {
  if (turn.user.level < turn.story!.trainer!.topLevel) return undefined;
  const first = stocked(turn, 0);
  const second = stocked(turn, 1);
  if (first === undefined) return second && wanted(turn, second);
  if (second === undefined) return wanted(turn, first);
  // It weighs them in the order of their numbers.
  if (first.item.number < second.item.number) return wanted(turn, first) ?? wanted(turn, second);
  // Quirk: having passed over its second item, it never goes back to the first.
  return wanted(turn, second) ?? (turn.quirks.aiSkipsFirstItem ? undefined : wanted(turn, first));
}
