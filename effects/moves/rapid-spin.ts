import type { Gen2ModHost, Gen2Turn, Scoring } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE, STRIKE } from '../recipes.js';
import { maybe } from '../story/ai/signs.js';

function spinFree(turn: Gen2Turn): void {
  const { user } = turn;
  if (user.leechSeed) turn.ended(user, 'leechSeed');
  if (user.side.spikes) turn.ended(user, 'spikes', 'side');
  if (user.wrapTurns > 0) turn.ended(user, 'wrapped');
  user.leechSeed = user.side.spikes = false;
  user.wrapTurns = 0;
}

const scoreRapidSpin: Scoring = (turn) => {
  const { user } = turn;
  return user.wrapTurns > 0 || user.leechSeed || user.side.spikes ? maybe(turn, 206, 2) : 0;
};

export function rapidSpin(host: Gen2ModHost): void {
  host.registerEffectCommand('rapidSpin', { doc: 'Frees the user from Leech Seed, Spikes and Wrap.', run: spinFree });
  host.registerMoveEffect(0x81, [...ANNOUNCE, ...STRIKE, 'rapidSpin', ...AFTER_HIT], { name: 'rapidSpin' });
  host.registerScoring('rapidSpin', scoreRapidSpin);
}
