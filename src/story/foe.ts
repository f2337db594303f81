import { type Choice, FIRST_SWITCH, FORCED, isSwitch, MOVE_CHOICES, PASS } from '../battle/choice.js';
import { turnChoices, usableSlots } from '../battle/legal.js';
import { MAX_MOVES } from '../data/member.js';
import { refuseValue } from '../state/codec.js';
import { POINTS } from '../vm/hook-points.js';
import { ask } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_ITEM } from './choices.js';
import { consult } from './consult.js';
import { offerDecision } from './decision.js';

// The game's side has no player, so hooks make its choices.

function askForMove(turn: Gen2Turn): number {
  const { p2 } = turn;
  const slot = consult(turn, POINTS.foeMove, p2, 0, usableSlots(turn, p2)) as number;
  return slot < MAX_MOVES && p2.move(slot)
    ? slot
    : refuseValue('The result of a foeMove hook', slot, 'the slot of a move');
}

/** A trainer chooses even where that is then overruled, and a wild Pokémon only where it has a choice. */
export function chooseMove(turn: Gen2Turn): Choice {
  const { p2, story, dice } = turn;
  if (ask(turn, POINTS.lockedIn, p2)) return FORCED;
  const open = turnChoices(turn, p2) & MOVE_CHOICES;
  if (story!.wild) return open === 0 ? FORCED : askForMove(turn);
  const slot = dice.source?.decide ? offerDecision(turn, 'aiMove', askForMove) : askForMove(turn);
  // Quirk: under Encore this slot pays the PP, whatever move is in it.
  p2.selectedSlot = slot;
  return open === 0 ? FORCED : open & (1 << slot) ? slot : 31 - Math.clz32(open & -open);
}

function askForAction(turn: Gen2Turn): Choice {
  const { p2, story } = turn;
  if (story!.wild || ask(turn, POINTS.lockedIn, p2)) return PASS;
  const open = turnChoices(turn, p2);
  const maySwitch = (open & ~MOVE_CHOICES & ~(1 << FORCED)) !== 0;
  const action = consult(turn, POINTS.foeAction, p2, PASS, maySwitch) as number;
  if (action === PASS || action >= FIRST_ITEM || (isSwitch(action) && open & (1 << action))) return action;
  return refuseValue('The result of a foeAction hook', action, 'PASS, an item or a switch that is open');
}

/** A switch or an item in place of the move that it has selected, or `PASS`. */
export function chooseAction(turn: Gen2Turn): Choice {
  return turn.dice.source?.decide ? offerDecision(turn, 'aiAction', askForAction) : askForAction(turn);
}

export function chooseReplacement(turn: Gen2Turn): Choice {
  const { bench } = turn.p2.side;
  const slot = consult(turn, POINTS.foeReplacement, turn.p2, 0) as number;
  if (slot < 8 && bench & (1 << slot)) return FIRST_SWITCH + slot;
  return refuseValue('The result of a foeReplacement hook', slot, 'the slot of a benched Pokémon with HP');
}
