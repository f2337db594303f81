import type { Move } from '../data/dex.js';
import type { Battler } from '../state/battler.js';
import { POINTS } from '../vm/hook-points.js';
import { bitsOf } from '../vm/point.js';
import { allows, ask, isDue, isDueForEither, notify } from '../vm/hooks.js';
import { runList, Running, stepsLeft } from '../vm/interpreter.js';
import { announceFaint, sendOut } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { FIRST_STAGE } from './between-turns.js';
import { type Choice, FIRST_SWITCH, FORCED } from './choice.js';
import { bothStand, handleFaints } from './fainting.js';
import { offerSwitchChoices } from './legal.js';

function selectForcedMove(turn: Gen2Turn, battler: Battler): void {
  const { struggle } = turn.dex;
  if (ask(turn, POINTS.lockedIn, battler)) {
    // A mod, or a position set by hand, can lock in a Pokémon that has chosen no move yet.
    battler.selectedMove ??= struggle;
  } else {
    battler.calledMove = false;
    battler.selectedMove = (ask(turn, POINTS.forceMove, battler) as Move | undefined) ?? struggle;
  }
}

/** Runs the `select` hooks, which may choose another move but cannot leave it with none. */
export function confirmSelection(turn: Gen2Turn, battler: Battler): void {
  const move = battler.selectedMove;
  notify(turn, POINTS.select, battler, move);
  battler.selectedMove ??= move;
}

export function selectMove(turn: Gen2Turn, battler: Battler, choice: Choice): void {
  if (choice === FORCED) selectForcedMove(turn, battler);
  else battler.select(choice);
  if (isDue(battler, POINTS.select)) confirmSelection(turn, battler);
}

/** Readies the selected move, with its first command the next to run. */
export function readyMove(turn: Gen2Turn, user: Battler): void {
  turn.face(user);
  turn.beginMove(user.selectedMove!);
}

function obeys(turn: Gen2Turn, user: Battler): boolean {
  const { move } = turn;
  if (!allows(turn, POINTS.commanded, user, move)) return false;
  if ((user.selectedMove ??= move) !== move) readyMove(turn, user);
  return true;
}

/** Readies the selected move and runs the `beforeMove` hooks, which can stop it or knock its user out. */
function mayUseMove(turn: Gen2Turn, user: Battler): boolean {
  const { hp } = user;
  readyMove(turn, user);
  if (allows(turn, POINTS.beforeMove, user, turn.move) && (hp === 0 || user.hp > 0))
    return !isDue(user, POINTS.commanded) || obeys(turn, user);
  turn.interrupt(user);
  turn.damage = 0;
  return false;
}

/** A pursuing move strikes before its target can leave. Returns whether the switch can still be made. */
export function pursue(turn: Gen2Turn, battler: Battler, choice: Choice): boolean {
  notify(turn, POINTS.pursued, battler);
  if (mayUseMove(turn, battler.foe)) runList(turn, Running.aside);
  if (battler.hp === 0) announceFaint(turn, battler, true);
  // A mod's pursuing move may already have dragged the chosen Pokémon in.
  return (battler.side.bench & (1 << (choice - FIRST_SWITCH))) !== 0;
}

function endsInFaint(turn: Gen2Turn, battler: Battler): boolean {
  const { foe } = battler;
  if (foe.hp > 0 && battler.hp > 0) return false;
  handleFaints(turn, foe.hp === 0 ? foe : battler, FIRST_STAGE);
  return true;
}

const AROUND_ACTIONS = bitsOf(POINTS.beforeAction, POINTS.afterFoeAction, POINTS.afterAction);

/** Nothing has to be done before or after an action, as is so for most. */
export function isCalm(turn: Gen2Turn): boolean {
  return !isDueForEither(turn, AROUND_ACTIONS) && bothStand(turn);
}

/** Returns false when the turn stops here, for a choice or for good. So do the rest. */
function finishAction(turn: Gen2Turn, battler: Battler): boolean {
  notify(turn, POINTS.afterFoeAction, battler.foe);
  return endAction(turn, battler);
}

/** What follows an action for the Pokémon that took it. */
export function endAction(turn: Gen2Turn, battler: Battler): boolean {
  if (endsInFaint(turn, battler)) return false;
  if (!isDue(battler, POINTS.afterAction)) return true;
  notify(turn, POINTS.afterAction, battler);
  return !endsInFaint(turn, battler);
}

function mayAct(turn: Gen2Turn, battler: Battler): boolean {
  const { hp } = battler;
  notify(turn, POINTS.beforeAction, battler);
  return (hp === 0 || battler.hp > 0) && mayUseMove(turn, battler);
}

const BEFORE_ACTING = bitsOf(POINTS.beforeAction, POINTS.beforeMove, POINTS.commanded);

/** One side's part of the turn. */
export function act(turn: Gen2Turn, battler: Battler): boolean {
  if ((battler.due & BEFORE_ACTING) === 0) readyMove(turn, battler);
  else if (!mayAct(turn, battler)) return finishAction(turn, battler);
  if (!runList(turn, Running.action)) return isCalm(turn) || finishAction(turn, battler);
  offerSwitchChoices(turn);
  return false;
}

/** As `act`, for a side that has switched or has had its move: what follows an action still comes in its place. */
export function standBy(turn: Gen2Turn, battler: Battler): boolean {
  return isCalm(turn) || passAction(turn, battler);
}

function passAction(turn: Gen2Turn, battler: Battler): boolean {
  notify(turn, POINTS.beforeAction, battler);
  return finishAction(turn, battler);
}

/** Makes the switch that a move paused for, and runs the rest of its list. */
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
    turn.beginMove(move);
    turn.place += stepsLeft(turn, move.entry) - left;
    // Pausing again would let a loop escape the step budget.
    runList(turn, Running.pastItsEnd);
  }
  return finishAction(turn, battler);
}
