import type { Move } from '../data/dex.js';
import type { Battler } from '../state/battler.js';
import { POINTS } from '../vm/hook-points.js';
import { allows, notify } from '../vm/hooks.js';
import { beginMove, interpret, Pausing, stepsLeft } from '../vm/interpreter.js';
import { sendOut } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_STAGE } from './between-turns.js';
import { type Choice, FIRST_SWITCH, FORCED } from './choice.js';
import { announceFaint, handleFaints } from './fainting.js';
import { isLockedIn, offerSwitchChoices } from './legal.js';

function selectForcedMove({ dex }: Gen2Turn, battler: Battler): Move {
  // A mod, or a position set by hand, can lock in a Pokémon that has chosen no move yet.
  if (isLockedIn(battler) || battler.bideTurns > 0) return (battler.selectedMove ??= dex.struggle);
  battler.calledMove = false;
  return (battler.selectedMove = (battler.encoreTurns > 0 && battler.lastMove) || dex.struggle);
}

export function selectMove(turn: Gen2Turn, battler: Battler, choice: Choice): Move {
  const move = choice === FORCED ? selectForcedMove(turn, battler) : battler.select(choice);
  if ((battler.awake & POINTS.select.bit) === 0) return move;
  notify(turn, POINTS.select, battler, move);
  // A hook may have chosen another.
  return battler.selectedMove ?? move;
}

/** Runs the `beforeMove` hooks, which can stop the move or knock its user out. */
function canMove(turn: Gen2Turn, user: Battler, move: Move): boolean {
  const { hp } = user;
  if (allows(turn, POINTS.beforeMove, user, move) && (hp === 0 || user.hp > 0)) return true;
  turn.interrupt(user);
  turn.damage = 0;
  return false;
}

function runList(turn: Gen2Turn, pausing: Pausing): void {
  turn.pausing = pausing;
  interpret(turn);
  if (turn.pausing === Pausing.allowed) turn.pausing = Pausing.barred;
}

function useMove(turn: Gen2Turn, user: Battler, pausing: Pausing): void {
  const move = user.selectedMove!;
  turn.face(user);
  beginMove(turn, move);
  if ((user.awake & POINTS.beforeMove.bit) !== 0 && !canMove(turn, user, move)) return;
  runList(turn, pausing);
}

/** A pursuing move strikes before its target can leave. Returns whether the switch can still be made. */
export function pursue(turn: Gen2Turn, battler: Battler, choice: Choice): boolean {
  battler.rage = false;
  useMove(turn, battler.foe, Pausing.barred);
  if (battler.hp === 0) announceFaint(turn, battler);
  // A mod's pursuing move may already have dragged the chosen Pokémon in.
  return (battler.side.bench & (1 << (choice - FIRST_SWITCH))) !== 0;
}

function endsInFaint(turn: Gen2Turn, battler: Battler): boolean {
  const { foe } = battler;
  if (foe.hp > 0 && battler.hp > 0) return false;
  handleFaints(turn, foe.hp === 0 ? foe : battler, FIRST_STAGE);
  return true;
}

function runAfterAction(turn: Gen2Turn, battler: Battler): boolean {
  notify(turn, POINTS.afterFoeAction, battler.foe);
  if (endsInFaint(turn, battler)) return false;
  notify(turn, POINTS.afterAction, battler);
  return !endsInFaint(turn, battler);
}

function finishAction(turn: Gen2Turn, battler: Battler): boolean {
  const { foe } = battler;
  const isAwake = ((battler.awake & POINTS.afterAction.bit) | (foe.awake & POINTS.afterFoeAction.bit)) !== 0;
  return (!isAwake && battler.hp > 0 && foe.hp > 0) || runAfterAction(turn, battler);
}

function finishMove(turn: Gen2Turn, battler: Battler): boolean {
  if (turn.pausing !== Pausing.requested) return finishAction(turn, battler);
  turn.pausing = Pausing.barred;
  offerSwitchChoices(turn);
  return false;
}

function survivesBeforeAction(turn: Gen2Turn, battler: Battler): boolean {
  const { hp } = battler;
  notify(turn, POINTS.beforeAction, battler);
  return hp === 0 || battler.hp > 0;
}

/** One side's part of the turn. Returns false when the turn stops there, for a choice or for good. */
export function act(turn: Gen2Turn, battler: Battler): boolean {
  if ((battler.awake & POINTS.beforeAction.bit) === 0 || survivesBeforeAction(turn, battler))
    useMove(turn, battler, Pausing.allowed);
  return finishMove(turn, battler);
}

/** As `act`, for a side that has switched or has had its move: poison and the like still come in its place. */
export function standBy(turn: Gen2Turn, battler: Battler): boolean {
  notify(turn, POINTS.beforeAction, battler);
  return finishAction(turn, battler);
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
    // Pausing again would let a loop escape the step budget.
    runList(turn, Pausing.barred);
  }
  return finishAction(turn, battler);
}
