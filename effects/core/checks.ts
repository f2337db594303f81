import type { Battler, FailReason, Gen2Turn } from 'gen2vm';

export const MOVE_SLOTS = [1, 2, 3, 4];
export const MAX_DAMAGE = 0xffff;

// Where a turn often passes, these stand in for `Math.min` and `Math.max`, which take V8 through floating point.
export const atMost = (value: number, limit: number): number => (value < limit ? value : limit);
export const atLeast = (value: number, limit: number): number => (value > limit ? value : limit);

function failReason({ missed, effectiveness, target }: Gen2Turn): FailReason {
  if (effectiveness === 0) return 'immune';
  if (!missed) return 'failed';
  return target.protect ? 'protect' : 'missed';
}

/** Says why the move did nothing. */
export function reportFailure(turn: Gen2Turn): void {
  if (turn.events) turn.fail(failReason(turn));
}

/** Quirk: this asks only whether the target is in the air or underground, so Lock-On does not help. */
export function isOutOfReach({ target, lockedOn, quirks }: Gen2Turn): boolean {
  return target.hiding !== '' && (quirks.lockOnHidden || !(lockedOn || target.lockOn));
}

export function isAsleep(battler: Battler): boolean {
  return battler.status === 'slp';
}

/** Makes the move the one that Counter, Disable, Encore and the like see, unless another move called it. */
export function rememberMove({ user }: Gen2Turn): void {
  if (!user.calledMove) user.rememberSelectedMove();
}

export function forgetLastMove({ user }: Gen2Turn): void {
  user.lastMove = user.lastSeenMove = undefined;
}
