import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import { HAS_RESTRAINTS } from '../state/waking.js';
import { POINTS } from '../vm/hook-points.js';
import { allows } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_SWITCH, FORCED, PASS } from './choice.js';

const ONLY_FORCED = 1 << FORCED;

/** It must go on with its last move, and cannot switch. */
export function isLockedIn(battler: Battler): boolean {
  return battler.recharge || battler.charging || battler.rampageTurns > 0 || battler.rolloutHits > 0;
}

/** With no move to choose, the choice of fighting on is `FORCED`. */
function choiceMask(moveSlots: number, partySlots: number): number {
  return (moveSlots || ONLY_FORCED) | (partySlots << FIRST_SWITCH);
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
    if (isLockedIn(battler)) return ONLY_FORCED;
    if (battler.disableTurns > 0) moves &= ~(1 << battler.disabledSlot);
    if (battler.encoreTurns > 0 || battler.bideTurns > 0) moves = 0;
    trapped ||= battler.wrapTurns > 0;
  }
  return choiceMask(moves, !trapped && allows(turn, POINTS.allowSwitch, battler) ? battler.side.bench : 0);
}

const RESTRICTING = HAS_RESTRAINTS | POINTS.allowMove.bit | POINTS.allowSwitch.bit;

function offerRestrictedChoices(turn: Gen2Turn): void {
  const { p1, p2 } = turn;
  p1.side.offer(turnChoices(turn, p1, p2));
  p2.side.offer(turnChoices(turn, p2, p1));
}

export function offerTurnChoices(turn: Gen2Turn): void {
  const { p1, p2 } = turn;
  if ((p1.awake | p2.awake) & RESTRICTING) return offerRestrictedChoices(turn);
  p1.side.offer(choiceMask(p1.slotsWithPp, p1.side.bench));
  p2.side.offer(choiceMask(p2.slotsWithPp, p2.side.bench));
}

function switchChoices({ field }: Gen2Turn, { side, hp }: Battler): number {
  const isAsked = field.pause === 'replacement' ? hp === 0 : field.pausedSide === side.index;
  return isAsked ? side.bench << FIRST_SWITCH : 1 << PASS;
}

export function offerSwitchChoices(turn: Gen2Turn): void {
  turn.p1.side.offer(switchChoices(turn, turn.p1));
  turn.p2.side.offer(switchChoices(turn, turn.p2));
}

/** Works out what each side may choose at the decision where the battle stands. */
export function offerChoices(turn: Gen2Turn): void {
  const { field } = turn;
  if (field.result) for (const side of field.sides) side.offer(0);
  else if (field.pause) offerSwitchChoices(turn);
  else offerTurnChoices(turn);
}
