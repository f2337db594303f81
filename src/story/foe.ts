import { type Choice, FIRST_SWITCH, FORCED, isSwitch, PASS } from '../battle/choice.js';
import { isFreeToLeave, usableSlots } from '../battle/legal.js';
import { MAX_MOVES } from '../data/member.js';
import { refuseValue } from '../state/codec.js';
import { POINTS } from '../vm/hook-points.js';
import { ask, consult } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_ITEM } from './choices.js';
import { offerDecision } from './decision.js';

// The game's side has no player, so hooks make its choices.

function askForMove(turn: Gen2Turn, usable: number): number {
  const { p2 } = turn;
  const slot = consult(turn, POINTS.foeMove, p2, 0, usable) as number;
  return slot < MAX_MOVES && ((usable & (1 << slot)) !== 0 || p2.move(slot) !== undefined)
    ? slot
    : refuseValue('The result of a foeMove hook', slot, 'the slot of a move');
}

function offerMove(turn: Gen2Turn, usable: number): number {
  return offerDecision(turn, 'aiMove', () => askForMove(turn, usable));
}

/** A trainer chooses even where that is then overruled, and a wild Pokémon only where it has a choice. */
export function chooseMove(turn: Gen2Turn): Choice {
  const { p2, story, dice } = turn;
  if (ask(turn, POINTS.lockedIn, p2) !== undefined) return FORCED;
  const usable = usableSlots(turn, p2);
  const open = ask(turn, POINTS.forceMove, p2) === undefined ? usable : 0;
  if (story!.wild !== undefined) return open === 0 ? FORCED : askForMove(turn, usable);
  const slot = dice.source?.decide === undefined ? askForMove(turn, usable) : offerMove(turn, usable);
  // Quirk: under Encore this slot pays the PP, whatever move is in it.
  p2.selectedSlot = slot;
  return open === 0 ? FORCED : open & (1 << slot) ? slot : 31 - Math.clz32(open & -open);
}

function askForAction(turn: Gen2Turn): Choice {
  const { p2, story } = turn;
  if (story!.wild !== undefined || ask(turn, POINTS.lockedIn, p2) !== undefined) return PASS;
  const switches = isFreeToLeave(turn, p2) ? p2.side.bench << FIRST_SWITCH : 0;
  const action = consult(turn, POINTS.foeAction, p2, PASS, switches !== 0) as number;
  if (action === PASS || action >= FIRST_ITEM || (isSwitch(action) && switches & (1 << action))) return action;
  return refuseValue('The result of a foeAction hook', action, 'PASS, an item or a switch that is open');
}

/** A switch or an item in place of the move that it has selected, or `PASS`. */
export function chooseAction(turn: Gen2Turn): Choice {
  return turn.dice.source?.decide === undefined ? askForAction(turn) : offerDecision(turn, 'aiAction', askForAction);
}

export function chooseReplacement(turn: Gen2Turn): Choice {
  const { bench } = turn.p2.side;
  const slot = consult(turn, POINTS.foeReplacement, turn.p2, 0) as number;
  if (slot < 8 && bench & (1 << slot)) return FIRST_SWITCH + slot;
  return refuseValue('The result of a foeReplacement hook', slot, 'the slot of a benched Pokémon with HP');
}
