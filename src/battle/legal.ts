import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import { nonZeroBytes } from '../state/bytes.js';
import { POINTS } from '../vm/hook-points.js';
import { bitsOf } from '../vm/point.js';
import { allows, ask, isDue, isDueForEither } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_SWITCH, FORCED, PASS } from './choice.js';

const CHOOSING = bitsOf(POINTS.lockedIn, POINTS.forceMove, POINTS.allowMove, POINTS.allowSwitch, POINTS.allowFoeSwitch);

/** With no move to choose, the choice of fighting on is `FORCED`. */
function choiceMask(moveSlots: number, partySlots: number): number {
  return (moveSlots || 1 << FORCED) | (partySlots << FIRST_SWITCH);
}

/** It must go on with its last move, and cannot switch. */
export function isLockedIn(turn: Gen2Turn, battler: Battler): boolean {
  return ask(turn, POINTS.lockedIn, battler) !== undefined && !allows(turn, POINTS.allowSwitch, battler);
}

/** One bit for each move that has PP and that no hook bars. */
export function usableSlots(turn: Gen2Turn, battler: Battler): number {
  let slots = nonZeroBytes(battler.ppBytes);
  for (let slot = 0; slot < MAX_MOVES && isDue(battler, POINTS.allowMove); slot++) {
    if (slots & (1 << slot) && !allows(turn, POINTS.allowMove, battler, battler.move(slot), slot))
      slots &= ~(1 << slot);
  }
  return slots;
}

export function isFreeToLeave(turn: Gen2Turn, battler: Battler): boolean {
  return allows(turn, POINTS.allowFoeSwitch, battler.foe) && allows(turn, POINTS.allowSwitch, battler);
}

function choicesUnderHooks(turn: Gen2Turn, battler: Battler): number {
  const hasMenu = !ask(turn, POINTS.lockedIn, battler) && !ask(turn, POINTS.forceMove, battler);
  const moves = hasMenu ? usableSlots(turn, battler) : 0;
  return choiceMask(moves, isFreeToLeave(turn, battler) ? battler.side.bench : 0);
}

const freeChoices = ({ ppBytes, side }: Battler): number => choiceMask(nonZeroBytes(ppBytes), side.bench);

export function turnChoices(turn: Gen2Turn, battler: Battler): number {
  return isDueForEither(turn, CHOOSING) ? choicesUnderHooks(turn, battler) : freeChoices(battler);
}

export function offerTurnChoices(turn: Gen2Turn): void {
  const { p1, p2 } = turn;
  if (isDueForEither(turn, CHOOSING)) {
    p1.side.legal = choicesUnderHooks(turn, p1);
    p2.side.legal = choicesUnderHooks(turn, p2);
  } else {
    p1.side.legal = freeChoices(p1);
    p2.side.legal = freeChoices(p2);
  }
}

function switchChoices({ field }: Gen2Turn, { side, hp }: Battler): number {
  const isAsked = field.pause === 'replacement' ? hp === 0 : field.pausedSide === side.index;
  return isAsked ? side.bench << FIRST_SWITCH : 1 << PASS;
}

export function offerSwitchChoices(turn: Gen2Turn): void {
  turn.p1.side.legal = switchChoices(turn, turn.p1);
  turn.p2.side.legal = switchChoices(turn, turn.p2);
}

/** Works out what each side may choose at the decision where the battle stands. */
export function offerChoices(turn: Gen2Turn): void {
  const { field } = turn;
  if (field.result) field.p1.legal = field.p2.legal = 0;
  else if (field.pause) offerSwitchChoices(turn);
  else offerTurnChoices(turn);
}
