import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE, STRIKE } from '../recipes.js';

function spinFree(turn: Gen2Turn): void {
  const { user } = turn;
  if (user.leechSeed) turn.ended(user, 'leechSeed');
  if (user.side.spikes) turn.ended(user, 'spikes', 'side');
  if (user.wrapTurns > 0) turn.ended(user, 'wrapped');
  user.leechSeed = user.side.spikes = false;
  user.wrapTurns = 0;
}

export function rapidSpin(host: Gen2ModHost): void {
  host.registerEffectCommand('rapidSpin', { doc: 'Frees the user from Leech Seed, Spikes and Wrap.', run: spinFree });
  host.registerMoveEffect(0x81, [...ANNOUNCE, ...STRIKE, 'rapidSpin', ...AFTER_HIT], { name: 'rapidSpin' });
}
