import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import type { Side } from '../state/side.js';
import { POINTS } from '../vm/hook-points.js';
import { allows } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_SWITCH, FORCED, PASS } from './choice.js';

/** It must go on with its last move, and cannot switch. */
export function isLockedIn(battler: Battler): boolean {
  return battler.recharge || battler.charging || battler.rampageTurns > 0 || battler.rolloutHits > 0;
}

function usableSlots(turn: Gen2Turn, battler: Battler): number {
  let slots = battler.slotsWithPp;
  if (battler.awake & POINTS.allowMove.bit) {
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      if (slots & (1 << slot) && !allows(turn, POINTS.allowMove, battler, battler.move(slot))) slots &= ~(1 << slot);
    }
  }
  return slots;
}

export function turnChoices(turn: Gen2Turn, battler: Battler, foe: Battler): number {
  let moves = usableSlots(turn, battler);
  let trapped = foe.meanLook;
  if (battler.mayHaveConditions) {
    if (isLockedIn(battler)) return 1 << FORCED;
    if (battler.disableTurns > 0) moves &= ~(1 << battler.disabledSlot);
    if (battler.encoreTurns > 0 || battler.bideTurns > 0) moves = 0;
    trapped ||= battler.wrapTurns > 0;
  }
  const switches = !trapped && allows(turn, POINTS.allowSwitch, battler) ? battler.side.bench << FIRST_SWITCH : 0;
  return (moves || 1 << FORCED) | switches;
}

export function offerTurnChoices(turn: Gen2Turn): void {
  const { p1, p2 } = turn;
  p1.side.legal = turnChoices(turn, p1, p2);
  p2.side.legal = turnChoices(turn, p2, p1);
}

export function offerSwitchChoices({ field }: Gen2Turn): void {
  const isAsked = (side: Side): boolean =>
    field.pause === 'replacement' ? side.active.hp === 0 : field.pausedSide === side.index;
  field.p1.legal = isAsked(field.p1) ? field.p1.bench << FIRST_SWITCH : 1 << PASS;
  field.p2.legal = isAsked(field.p2) ? field.p2.bench << FIRST_SWITCH : 1 << PASS;
}

/** Works out what each side may choose at the decision where the battle stands. */
export function offerChoices(turn: Gen2Turn): void {
  const { field } = turn;
  if (field.result) field.p1.legal = field.p2.legal = 0;
  else if (field.pause) offerSwitchChoices(turn);
  else offerTurnChoices(turn);
}
