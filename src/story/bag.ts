import type { Choice } from '../battle/choice.js';
import type { Battler } from '../state/battler.js';
import type { Side } from '../state/side.js';
import { POINTS } from '../vm/hook-points.js';
import { consult } from '../vm/hooks.js';
import type { BagEntry, ItemUse } from '../vm/story.js';
import type { Gen2Turn } from '../vm/turn.js';
import { itemChoice, splitItemChoice } from './choices.js';

const isLeft = ({ item, count }: BagEntry, side: Side): boolean => side.itemsSpent(item) < count;

/** A side's entry for an item that it has not run out of. */
function findEntry({ story }: Gen2Turn, { side }: Battler, number: number): BagEntry | undefined {
  return story!.bags[side.index].find((entry) => entry.item.number === number && isLeft(entry, side));
}

function works(turn: Gen2Turn, { effect }: BagEntry, use: ItemUse): boolean {
  turn.face(turn.p1);
  return effect!.works(turn, use);
}

/** Every use of an item that would do something. */
export function itemChoices(turn: Gen2Turn): Choice[] {
  const { side, pokemon: active } = turn.p1;
  const choices: Choice[] = [];
  for (const entry of turn.story!.bags[0]) {
    const { item, effect } = entry;
    if (!effect || !isLeft(entry, side)) continue;
    for (const pokemon of effect.target ? side.party : [active]) {
      const moves = effect.target === 'move' ? pokemon.profile.moves.length : 1;
      for (let moveSlot = 0; moveSlot < moves; moveSlot++) {
        if (!works(turn, entry, { item, pokemon, moveSlot })) continue;
        choices.push(itemChoice(item, effect.target && pokemon.slot, effect.target === 'move' ? moveSlot : undefined));
      }
    }
  }
  return choices;
}

/** Why the player cannot make this choice of an item at the menu, if it cannot. */
export function itemProblem(turn: Gen2Turn, choice: Choice): string | undefined {
  const { number, slot, moveSlot } = splitItemChoice(choice);
  const { side, pokemon: active } = turn.p1;
  const entry = findEntry(turn, turn.p1, number);
  if (!entry) return 'there is none in the bag';
  const { item, effect } = entry;
  if (!effect) return 'it has no use in battle';
  if (effect.target !== (moveSlot !== undefined ? 'move' : slot !== undefined ? 'pokemon' : undefined)) {
    const needs = { move: 'a party slot and a move slot', pokemon: 'a party slot', none: 'no slot' };
    return `it takes ${needs[effect.target ?? 'none']}`;
  }
  const pokemon = slot === undefined ? active : side.party[slot];
  if (!pokemon || !pokemon.profile.moves[moveSlot ?? 0]) return 'that slot is empty';
  return works(turn, entry, { item, pokemon, moveSlot: moveSlot ?? 0 }) ? undefined : 'it would do nothing';
}

/** Returns false, and does nothing, if the side has none. */
export function useItem(turn: Gen2Turn, battler: Battler, choice: Choice): boolean {
  const { number, slot, moveSlot = 0 } = splitItemChoice(choice);
  const { side } = battler;
  const entry = findEntry(turn, battler, number);
  if (!entry) return false;
  const { item, effect } = entry;
  const use: ItemUse = { item, pokemon: slot === undefined ? battler.pokemon : side.party[slot]!, moveSlot };
  side.spendItems(item, 1);
  turn.events?.push({ type: 'bag', side: side.index, item: item.name, slot: effect!.target ? use.pokemon.slot : null });
  turn.face(battler);
  effect!.run(turn, use);
  consult(turn, POINTS.usedItem, battler, use);
  return true;
}
