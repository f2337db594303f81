import type { Battle } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import type { ItemRow } from '../../data/rows.js';
import type { Roll } from '../../state/rolls.js';
import type { Side } from '../../state/side.js';
import { FIRST_ITEM, itemChoice, RUN, splitItemChoice } from '../../story/choices.js';
import type { BagEntry } from '../../vm/story.js';

/** What an item that restores all HP counts as. */
const FULL_HEAL = 999;

export const isBall = ({ use }: ItemRow): boolean => /ball$/i.test(use?.effect ?? '');

export const isLeft = ({ item, count }: BagEntry, side: Side): boolean => side.itemsSpent(item) < count;

/** The HP that it restores to a Pokémon that is standing. */
export function healingOf({ use }: ItemRow): number {
  return use?.effect === 'heal' || use?.effect === 'fullRestore' ? (use.amount ?? FULL_HEAL) : 0;
}

/** In Potions, roughly, so that the cheapest item that will do is the one used. */
export function priceOf(item: ItemRow): number {
  return isBall(item) ? 1 : item.use?.effect === 'revive' ? 3 : 1 + Math.min(healingOf(item), 300) / 150;
}

/** The balls in the bag, surest first, as the game reckons them for the foe as it stands. */
export function ballsByOdds(battle: Battle): BagEntry[] {
  const balls = battle.vm.story!.bags[0].filter((entry) => isBall(entry.item) && isLeft(entry, battle.field.p1));
  const open = balls.length > 1 ? battle.choices(0) : [];
  const oddsOf = ({ item }: BagEntry): number => {
    if (!open.includes(itemChoice(item))) return 0;
    let odds = 1;
    const onRoll = (roll: Roll): void =>
      void (roll.name === 'catch' && 'times' in roll && (odds = roll.times / roll.outOf));
    battle.clone().step(itemChoice(item), PASS, { onRoll });
    return odds;
  };
  const odds = new Map(balls.map((ball) => [ball, oddsOf(ball)]));
  return balls.sort((a, b) => odds.get(b)! - odds.get(a)!);
}

/** A full bag offers a hundred choices, of which most would waste the turn. */
export function isWorthTrying({ field: { p1, dex } }: Battle, choice: Choice, ball?: BagEntry): boolean {
  if (choice < FIRST_ITEM) return choice !== RUN;
  const { number, slot, moveSlot } = splitItemChoice(choice);
  const item = dex.item.at(number)!;
  if (isBall(item)) return item.number === ball?.item.number;
  if (slot === undefined) return item.use!.effect !== 'escape';
  const pokemon = p1.party[slot]!;
  const { hp, status, profile } = pokemon;
  if (moveSlot !== undefined) return pokemon.pp(moveSlot) === 0;
  if (item.use!.effect === 'restoreAllPp') return profile.moves.some((_, move) => pokemon.pp(move) === 0);
  if (healingOf(item) === 0 || (status !== '' && item.use!.effect === 'fullRestore')) return true;
  return hp < (pokemon === p1.active.pokemon ? 0.75 : 0.4) * profile.maxHp;
}
