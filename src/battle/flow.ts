import { POINTS } from '../vm/hook-points.js';
import { notify } from '../vm/hooks.js';
import { place, sendOut } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { act, resumeMove, selectMove, switchOut } from './actions.js';
import { finishTurn, FIRST_STAGE, startBattle } from './between-turns.js';
import { type Choice, FIRST_SWITCH, isSwitch, PASS } from './choice.js';
import { firstMover, tossForFirst } from './order.js';

export function playOpening(turn: Gen2Turn): void {
  place(turn, turn.p1, 0, 'lead');
  place(turn, turn.p2, 0, 'lead');
  notify(turn, POINTS.entering, turn.p2);
  notify(turn, POINTS.entering, turn.p1);
  startBattle(turn);
}

function playTurn(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  const { field, p1, p2 } = turn;
  field.p1.choice = p1Choice;
  field.p2.choice = p2Choice;
  const p1Moves = !isSwitch(p1Choice);
  const p2Moves = !isSwitch(p2Choice);
  if (p2Moves) selectMove(turn, p2, p2Choice);
  if (p1Moves) selectMove(turn, p1, p1Choice);

  // Switches come before any move. The side that switched still has its place in the turn, for poison and the like.
  let first = p1Moves ? p2 : p1;
  let pursued = false;
  if (p1Moves && p2Moves) {
    first = firstMover(turn);
  } else if (p1Moves || p2Moves) {
    field.firstSide = first.side.index;
    pursued = switchOut(turn, first, p1Moves ? p2Choice : p1Choice, true);
  } else {
    switchOut(turn, p2, p2Choice, false);
    switchOut(turn, p1, p1Choice, false);
    first = tossForFirst(turn, 'switchOrder');
  }
  field.firstSide = first.side.index;

  const second = first === p1 ? p2 : p1;
  if (!act(turn, first, second, p1Moves && p2Moves)) return;
  if (act(turn, second, first, (p1Moves || p2Moves) && !pursued)) finishTurn(turn, FIRST_STAGE);
}

function resumeTurn(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  const { field, p1, p2 } = turn;
  const { pause, resumeAt, pausedSide } = field;
  field.pause = '';
  field.resumeAt = field.pausedSide = 0;

  if (pause === 'batonPass' || pause === 'uTurn') {
    const user = field.side(pausedSide).active;
    if (!resumeMove(turn, user, pausedSide === 0 ? p1Choice : p2Choice, pause, resumeAt)) return;
    if (field.firstSide === pausedSide && !act(turn, user.foe, user, true)) return;
    return finishTurn(turn, FIRST_STAGE);
  }
  if (p2Choice !== PASS) sendOut(turn, p2, p2Choice - FIRST_SWITCH, 'replacement');
  if (p1Choice !== PASS) sendOut(turn, p1, p1Choice - FIRST_SWITCH, 'replacement');
  finishTurn(turn, resumeAt);
}

/** Plays from one decision to the next. Both choices are legal. */
export function playStep(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  if (turn.field.pause === '') playTurn(turn, p1Choice, p2Choice);
  else resumeTurn(turn, p1Choice, p2Choice);
}
