import type { Battler } from '../state/battler.js';
import { MEETING_FOE, MEETING_HAZARDS, POINTS } from '../vm/hook-points.js';
import { notify, notifyBoth } from '../vm/hooks.js';
import { place, replace, sendOut, switchIn } from '../vm/send-out.js';
import type { Gen2Turn } from '../vm/turn.js';
import { act, isCalm, pursue, resumeMove, selectMove, standBy } from './actions.js';
import { finishTurn, resumeBetweenTurns, startBattle } from './between-turns.js';
import { type Choice, FIRST_SWITCH, PASS, switchBit } from './choice.js';
import { firstMover, tossForFirst } from './order.js';

export function playOpening(turn: Gen2Turn): void {
  place(turn, turn.p1, 0, 'lead');
  place(turn, turn.p2, 0, 'lead');
  notifyBoth(turn, POINTS.entering, 'lead');
  startBattle(turn);
}

function playMoves(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): boolean {
  selectMove(turn, turn.p2, p2Choice);
  selectMove(turn, turn.p1, p1Choice);
  const first = firstMover(turn);
  turn.field._firstSide = first.side.index;
  return act(turn, first) && act(turn, first.foe);
}

/** A switch comes before any move but a pursuing one. */
function playSwitchAndMove(turn: Gen2Turn, switcher: Battler): boolean {
  const { foe, side } = switcher;
  const { choice } = side;
  turn.field._firstSide = side.index;
  selectMove(turn, foe, foe.side.choice);
  const { pursues } = foe.selectedMove!.traits;
  if (!pursues || pursue(turn, switcher, choice)) switchIn(turn, switcher, choice - FIRST_SWITCH);
  return standBy(turn, switcher) && (pursues ? standBy(turn, foe) : act(turn, foe));
}

function playSwitches(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): boolean {
  switchIn(turn, turn.p2, p2Choice - FIRST_SWITCH);
  switchIn(turn, turn.p1, p1Choice - FIRST_SWITCH);
  const first = (turn.field._firstSide = tossForFirst(turn, 'switchOrder'));
  return isCalm(turn) || (standBy(turn, turn.battlers[first]!) && standBy(turn, turn.battlers[1 - first]!));
}

/** Returns false when an action stops the turn. */
function playActions(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): boolean {
  const switching = switchBit(p1Choice) | (switchBit(p2Choice) << 1);
  if (switching === 0) return playMoves(turn, p1Choice, p2Choice);
  if (switching === 3) return playSwitches(turn, p1Choice, p2Choice);
  return playSwitchAndMove(turn, turn.battlers[switching >> 1]!);
}

function playTurn(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  turn.p1.side._choice = p1Choice | 0;
  turn.p2.side._choice = p2Choice | 0;
  if (playActions(turn, p1Choice | 0, p2Choice | 0)) finishTurn(turn);
}

/** Each meets its side's hazards as it comes out, as on the cartridge. Other hooks wait until it has a foe to face. */
function replaceBoth(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  replace(turn, turn.p2, p2Choice - FIRST_SWITCH, 'replacement');
  notify(turn, MEETING_HAZARDS, turn.p2, 'replacement');
  replace(turn, turn.p1, p1Choice - FIRST_SWITCH, 'replacement');
  notify(turn, MEETING_HAZARDS, turn.p1, 'replacement');
  notifyBoth(turn, MEETING_FOE, 'replacement');
}

function resumePausedTurn(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  const { field, p1, p2 } = turn;
  const { pause, resumeAt, pausedSide } = field;
  field.endPause();

  if (pause === 'batonPass' || pause === 'uTurn') {
    const user = field.side(pausedSide).active;
    if (!resumeMove(turn, user, pausedSide === 0 ? p1Choice : p2Choice, pause, resumeAt)) return;
    if (field.firstSide === pausedSide && !act(turn, user.foe)) return;
    return finishTurn(turn);
  }
  if (p1Choice === PASS) sendOut(turn, p2, p2Choice - FIRST_SWITCH, 'replacement');
  else if (p2Choice === PASS) sendOut(turn, p1, p1Choice - FIRST_SWITCH, 'replacement');
  else replaceBoth(turn, p1Choice, p2Choice);
  resumeBetweenTurns(turn, resumeAt);
}

/** Plays from one decision to the next. Both choices are legal. */
export function playStep(turn: Gen2Turn, p1Choice: Choice, p2Choice: Choice): void {
  if (turn.field._pause === 0) playTurn(turn, p1Choice, p2Choice);
  else resumePausedTurn(turn, p1Choice, p2Choice);
}
