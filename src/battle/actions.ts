import type { Battler } from '../state/battler.js';
import { POINTS } from '../vm/hook-points.js';
import { allows, notify } from '../vm/hooks.js';
import { beginMove, interpret, stepsLeft } from '../vm/interpreter.js';
import { sendOut } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_STAGE } from './between-turns.js';
import { type Choice, FIRST_SWITCH, FORCED } from './choice.js';
import { announceFaint, handleFaints } from './fainting.js';
import { isLockedIn, offerSwitchChoices } from './legal.js';

export function selectMove(turn: Gen2Turn, battler: Battler, choice: Choice): void {
  if (choice !== FORCED) {
    battler.selectedSlot = choice;
    battler.selectedMove = battler.move(choice);
    battler.calledMove = false;
  } else if (!isLockedIn(battler) && battler.bideTurns === 0) {
    battler.selectedMove = (battler.encoreTurns > 0 && battler.lastMove) || turn.dex.struggle;
    battler.calledMove = false;
  } else {
    // A mod, or a position set by hand, can lock in a Pokémon that has chosen no move yet.
    battler.selectedMove ??= turn.dex.struggle;
  }
  if (battler.awake & POINTS.select.bit) notify(turn, POINTS.select, battler, battler.selectedMove);
}

function useMove(turn: Gen2Turn, user: Battler, mayPause: boolean): void {
  const move = user.selectedMove!;
  turn.face(user);
  beginMove(turn, move);
  if (user.awake & POINTS.beforeMove.bit) {
    const { hp } = user;
    if (!allows(turn, POINTS.beforeMove, user, move) || (hp > 0 && user.hp === 0)) {
      turn.interrupt(user);
      turn.damage = 0;
      return;
    }
  }
  turn.mayPause = mayPause;
  interpret(turn);
  turn.mayPause = false;
}

/** Switches by choice. A foe that pursues strikes first, and then this returns true: it has had its move. */
export function switchOut(turn: Gen2Turn, battler: Battler, choice: Choice, foeMoves: boolean): boolean {
  const { foe } = battler;
  const pursued = foeMoves && foe.selectedMove!.traits.pursues;
  if (pursued) {
    battler.rage = false;
    useMove(turn, foe, false);
    if (battler.hp === 0) announceFaint(turn, battler);
  }
  const slot = choice - FIRST_SWITCH;
  // A mod's pursuing move may already have dragged the chosen Pokémon in.
  if (battler.side.bench & (1 << slot)) sendOut(turn, battler, slot, 'choice');
  return pursued;
}

function stopsForFaint(turn: Gen2Turn, battler: Battler, foe: Battler): boolean {
  const fainted = foe.hp === 0 ? foe : battler.hp === 0 ? battler : undefined;
  if (fainted) handleFaints(turn, fainted, FIRST_STAGE);
  return fainted !== undefined;
}

function finishAction(turn: Gen2Turn, battler: Battler, foe: Battler): boolean {
  notify(turn, POINTS.afterFoeAction, foe);
  if (stopsForFaint(turn, battler, foe)) return false;
  if (!(battler.awake & POINTS.afterAction.bit)) return true;
  notify(turn, POINTS.afterAction, battler);
  return !stopsForFaint(turn, battler, foe);
}

function finishMove(turn: Gen2Turn, battler: Battler, foe: Battler): boolean {
  if (turn.field.pause === '') return finishAction(turn, battler, foe);
  offerSwitchChoices(turn);
  return false;
}

/** One side's part of the turn. Returns false when the turn stops there, for a choice or for good. */
export function act(turn: Gen2Turn, battler: Battler, foe: Battler, moves: boolean): boolean {
  if (battler.awake & POINTS.beforeAction.bit) {
    const { hp } = battler;
    notify(turn, POINTS.beforeAction, battler);
    if (hp > 0 && battler.hp === 0) return finishAction(turn, battler, foe);
  }
  if (!moves) return finishAction(turn, battler, foe);
  useMove(turn, battler, true);
  return finishMove(turn, battler, foe);
}

/** Makes the switch that a move paused for, and runs the rest of its list. Returns as `act` does. */
export function resumeMove(
  turn: Gen2Turn,
  battler: Battler,
  choice: Choice,
  cause: 'batonPass' | 'uTurn',
  left: number,
): boolean {
  const move = battler.selectedMove!;
  sendOut(turn, battler, choice - FIRST_SWITCH, cause);
  if (left > 0 && battler.hp > 0) {
    turn.face(battler);
    beginMove(turn, move);
    turn.place += stepsLeft(turn, move.entry) - left;
    turn.mayPause = true;
    interpret(turn);
    turn.mayPause = false;
  }
  return finishMove(turn, battler, battler.foe);
}
