import type { Battler, Gen2ModHost, Gen2Turn, Operand, Stage } from 'gen2vm';
import { atLeast, atMost, MAX_STAGE, MAX_STAT, STAGES } from '../../src/values.js';
import { foeFails } from '../story/foe.js';
import { leaveMissFlag } from '../story/leftover-flags.js';
import { isOutOfReach, reportFailure } from './checks.js';

const STAGE_OPERANDS: readonly Operand[] = [
  { name: 'stat', type: STAGES },
  { name: 'stages', type: 'integer', min: 1, max: 2 * MAX_STAGE },
];

/** Moves a stage one way or the other, and returns whether the game counts that as a success. */
export function shiftStage(turn: Gen2Turn, battler: Battler, stat: Stage, by: number): boolean {
  const hasShifted = tryShift(turn, battler, stat, by);
  leaveMissFlag(turn, !hasShifted);
  return hasShifted;
}

function tryShift(turn: Gen2Turn, battler: Battler, stat: Stage, wanted: number): boolean {
  const by = turn.modifyStageChange(battler, stat, wanted);
  // The hook that stopped it says why.
  if (by === 0) return true;
  const direction = by > 0 ? 1 : -1;
  const before = battler.stage(stat);
  if (before === direction * MAX_STAGE) return false;
  const isStored = stat !== 'accuracy' && stat !== 'evasion';
  if (isStored && battler.stat(stat) === (by > 0 ? MAX_STAT : 1)) {
    // Quirk: at the stat's limit only one stage is taken back, so a two-stage move that fails still gains one.
    turn.setStage(battler, stat, atLeast(atMost(before + by, MAX_STAGE), -MAX_STAGE) - direction);
    return false;
  }
  turn.moveStage(battler, stat, by);
  return true;
}

/** A side effect that does nothing says nothing. */
const isMainEffect = (turn: Gen2Turn): boolean => turn.move.power === 0;

function reportLimit(turn: Gen2Turn, battler: Battler, stat: Stage): void {
  if (isMainEffect(turn))
    turn.events?.push({ type: 'stage', side: battler.side.index, stat, change: 0, stage: battler.stage(stat) });
}

function raiseStat(turn: Gen2Turn, stat: Stage, by: number): void {
  const { user } = turn;
  if (turn.missed || turn.effectFailed) return;
  if (!shiftStage(turn, user, stat, by)) reportLimit(turn, user, stat);
  else if (turn.move.traits.minimizes) user.minimized = true;
}

/** The foe's chance to fail is rolled even after a miss, but not for Mud-Slap and its kin. */
function failsAsFoe(turn: Gen2Turn, stat: Stage): boolean {
  const isExempt = stat === 'accuracy' && !isMainEffect(turn) && !turn.brokeSubstitute;
  return !isExempt && turn.target.stage(stat) > -MAX_STAGE && foeFails(turn);
}

function lowerStat(turn: Gen2Turn, stat: Stage, by: number): void {
  const { target } = turn;
  leaveMissFlag(turn, true);
  // Breaking a substitute erases the move's effect byte, and that is how Mist knows the moves that it stops.
  if (target.mist && !turn.brokeSubstitute) {
    if (isMainEffect(turn)) turn.fail('mist');
  } else if (
    failsAsFoe(turn, stat) ||
    turn.missed ||
    turn.effectFailed ||
    target.substitute > 0 ||
    isOutOfReach(turn)
  ) {
    if (isMainEffect(turn)) reportFailure(turn);
  } else if (!shiftStage(turn, target, stat, -by)) {
    reportLimit(turn, target, stat);
  }
}

export function stages(host: Gen2ModHost): void {
  host.registerCondition({ name: 'minimized', scope: 'active', batonPass: true });

  host.registerEffectCommand('raiseStat', {
    doc: "Raises a stage of the user's, unless the move missed or its side effect failed.",
    operands: STAGE_OPERANDS,
    run: raiseStat,
  });
  host.registerEffectCommand('lowerStat', {
    doc: "Lowers a stage of the target's, unless a miss, a failed side effect, Mist or a substitute stops it.",
    operands: STAGE_OPERANDS,
    run: lowerStat,
  });
}
