import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { atMost, MAX_STAGE } from '../../src/values.js';
import { isAsleep } from './checks.js';

const SURE_HIT = 255;
/** In hundredths, from stage -6. */
const STAGE_MULTIPLIERS = [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300];

function atStage(accuracy: number, stage: number): number {
  return ((accuracy * STAGE_MULTIPLIERS[stage + MAX_STAGE]!) / 100) | 0 || 1;
}

function stagedAccuracy({ user, target, accuracy }: Gen2Turn): number {
  const aim = user.stage('accuracy');
  const evasion = target.stage('evasion');
  if ((aim === 0 && evasion === 0) || (target.foresight && evasion >= aim)) return accuracy;
  return atMost(atStage(atStage(accuracy, aim), -evasion), SURE_HIT);
}

/** Returns whether that makes the move sure to hit. */
function spendLockOn(turn: Gen2Turn): boolean {
  turn.target.lockOn = false;
  turn.lockedOn = true;
  return !(turn.target.hiding === 'flying' && turn.move.traits.hitsUnderground);
}

function hits(turn: Gen2Turn): boolean {
  const { target } = turn;
  const { traits } = turn.move;
  if (traits.needsSleepingTarget && !isAsleep(target)) return false;
  if (target.protect || (traits.missesSubstitute && target.substitute > 0)) return false;
  const isLockedOn = target.lockOn && spendLockOn(turn);
  const { hiding } = target;
  if (hiding !== '' && !isLockedOn && !(hiding === 'flying' ? traits.hitsFlying : traits.hitsUnderground)) return false;
  if (!turn.reachesTarget()) return false;
  if (isLockedOn || traits.alwaysHits || turn.user.hasXAccuracy || (traits.hitsInRain && turn.field.weather === 'rain'))
    return true;
  const accuracy = turn.modifyAccuracy(stagedAccuracy(turn));
  return accuracy >= SURE_HIT || turn.chance('accuracy', accuracy, 256);
}

export function checkHit(turn: Gen2Turn): void {
  if (hits(turn)) return;
  turn.missed = true;
  if (!turn.move.traits.crashes) turn.damage = 0;
}

export function accuracy(host: Gen2ModHost): void {
  host.registerEffectCommand('checkHit', {
    doc: 'Sets `turn.missed` after Protect, Lock-On, Fly, Dig, `targeted` hooks and the accuracy roll. The list goes on either way.',
    run: checkHit,
  });
}
