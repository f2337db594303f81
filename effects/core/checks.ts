import type { Battler, FailReason, Gen2Turn } from 'gen2vm';

export const MOVE_SLOTS = [1, 2, 3, 4];

function failReason({ missed, blocked, effectiveness, target }: Gen2Turn): FailReason {
  if (effectiveness === 0 || blocked) return 'immune';
  if (!missed) return 'failed';
  return target.protect ? 'protect' : 'missed';
}

/** Says why the move did nothing. */
export function reportFailure(turn: Gen2Turn): void {
  if (turn.events) turn.fail(failReason(turn));
}

/** For a move that is aimed with no `checkHit`: whether a hook has blocked or bounced it. */
export function isDeflected(turn: Gen2Turn): boolean {
  if (turn.reachesTarget()) return false;
  if (turn.blocked) reportFailure(turn);
  return true;
}

/** Quirk: this asks only whether the target is in the air or underground, so Lock-On does not help. */
export function isOutOfReach({ target, lockedOn, quirks }: Gen2Turn): boolean {
  return target.hiding !== '' && (quirks.lockOnHidden || !(lockedOn || target.lockOn));
}

export function isAsleep(battler: Battler): boolean {
  return battler.status === 'slp';
}

/** Makes the move the one that Counter, Disable, Encore and the like see, if the user chose that very move. */
export function rememberMove({ user, wasChosen }: Gen2Turn): void {
  if (wasChosen && !user.calledMove) user.rememberSelectedMove();
}

export function forgetLastMove({ user }: Gen2Turn): void {
  user.lastMove = user.lastSeenMove = undefined;
}
