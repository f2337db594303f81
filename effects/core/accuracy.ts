import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { atMost, isAsleep } from './checks.js';
import { MAX_STAGE } from './stages.js';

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

/** Whether the target's conditions settle the matter without a roll. */
function outcomeAgainstConditions(turn: Gen2Turn): boolean | undefined {
  const { target } = turn;
  const { traits } = turn.move;
  if (target.protect || (traits.missesSubstitute && target.substitute > 0)) return false;
  const { hiding } = target;
  if (target.lockOn) {
    target.lockOn = false;
    turn.lockedOn = true;
    if (!(hiding === 'flying' && traits.hitsUnderground)) return true;
  }
  if (hiding !== '' && !(hiding === 'flying' ? traits.hitsFlying : traits.hitsUnderground)) return false;
  return undefined;
}

function hits(turn: Gen2Turn): boolean {
  const { target } = turn;
  const { traits } = turn.move;
  if (traits.needsSleepingTarget && !isAsleep(target)) return false;
  const outcome = target.mayHaveConditions ? outcomeAgainstConditions(turn) : undefined;
  if (outcome !== undefined) return outcome;
  if (traits.alwaysHits || (traits.hitsInRain && turn.field.weather === 'rain')) return true;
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
    doc: 'Sets `turn.missed` after Protect, Lock-On, Fly, Dig and the accuracy roll. The list goes on either way.',
    run: checkHit,
  });
}
