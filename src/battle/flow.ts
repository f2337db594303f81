import type { Battler } from '../state/battler.js';
import { POINTS } from '../vm/hook-points.js';
import { notify } from '../vm/hooks.js';
import { place, sendOut } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { act, pursue, resumeMove, selectMove } from './actions.js';
import { finishTurn, resumeBetweenTurns, startBattle } from './between-turns.js';
import { type Choice, FIRST_SWITCH, isSwitch, PASS } from './choice.js';
import { firstMover, tossForFirst } from './order.js';

export function playOpening(turn: Gen2Turn): void {
  place(turn, turn.p1, 0, 'lead');
  place(turn, turn.p2, 0, 'lead');
  notify(turn, POINTS.entering, turn.p2);
  notify(turn, POINTS.entering, turn.p1);
  startBattle(turn);
}

/** Plays the two actions in order, and what follows them unless one stops the turn. */
function playActions(turn: Gen2Turn, first: Battler, firstMoves: boolean, secondMoves: boolean): void {
  turn.field.firstSide = first.side.index;
  if (act(turn, first, firstMoves) && act(turn, first.foe, secondMoves)) finishTurn(turn);
}

/** A switch comes before any move. The side that made it still has its place in the turn, for poison and the like. */
function playSwitchAndMove(turn: Gen2Turn, switcher: Battler, switchChoice: Choice, moveChoice: Choice): void {
  const { foe } = switcher;
  selectMove(turn, foe, moveChoice);
  const { pursues } = foe.selectedMove!.traits;
  if (pursues) turn.field.firstSide = switcher.side.index;
  if (!pursues || pursue(turn, switcher, switchChoice)) sendOut(turn, switcher, switchChoice - FIRST_SWITCH, 'choice');
  playActions(turn, switcher, false, !pursues);
}

function playTurn(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  const { p1, p2 } = turn;
  p1.side.choice = p1Choice;
  p2.side.choice = p2Choice;
  const p1Switches = isSwitch(p1Choice);
  if (p1Switches !== isSwitch(p2Choice)) {
    playSwitchAndMove(turn, p1Switches ? p1 : p2, p1Switches ? p1Choice : p2Choice, p1Switches ? p2Choice : p1Choice);
  } else if (p1Switches) {
    sendOut(turn, p2, p2Choice - FIRST_SWITCH, 'choice');
    sendOut(turn, p1, p1Choice - FIRST_SWITCH, 'choice');
    playActions(turn, tossForFirst(turn, 'switchOrder'), false, false);
  } else {
    selectMove(turn, p2, p2Choice);
    selectMove(turn, p1, p1Choice);
    playActions(turn, firstMover(turn), true, true);
  }
}

function resumeTurn(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  const { field, p1, p2 } = turn;
  const { pause, resumeAt, pausedSide } = field;
  field.pause = '';
  field.resumeAt = field.pausedSide = 0;

  if (pause === 'batonPass' || pause === 'uTurn') {
    const user = field.side(pausedSide).active;
    if (!resumeMove(turn, user, pausedSide === 0 ? p1Choice : p2Choice, pause, resumeAt)) return;
    if (field.firstSide === pausedSide && !act(turn, user.foe, true)) return;
    return finishTurn(turn);
  }
  if (p2Choice !== PASS) sendOut(turn, p2, p2Choice - FIRST_SWITCH, 'replacement');
  if (p1Choice !== PASS) sendOut(turn, p1, p1Choice - FIRST_SWITCH, 'replacement');
  resumeBetweenTurns(turn, resumeAt);
}

/** Plays from one decision to the next. Both choices are legal. */
export function playStep(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  if (turn.field.pause === '') playTurn(turn, p1Choice, p2Choice);
  else resumeTurn(turn, p1Choice, p2Choice);
}
