import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isOutOfReach } from '../core/checks.js';
import { ANNOUNCE, statusMove } from '../recipes.js';

function wrap(turn: Gen2Turn): void {
  const { target } = turn;
  if (turn.missed || target.wrapTurns > 0 || target.substitute > 0) return;
  target.wrapTurns = turn.secretTurns('trapTurns', 3, 6);
  target.wrapMove = turn.move;
  turn.started(target, 'wrapped');
}

function squeeze(turn: Gen2Turn, self: Battler): void {
  if (self.substitute > 0) return;
  if (--self.wrapTurns === 0) turn.ended(self, 'wrapped');
  else turn.hurt(self, self.fraction(16), self.wrapMove?.name ?? 'wrapped');
}

function meanLook(turn: Gen2Turn): void {
  const { user } = turn;
  if (isOutOfReach(turn) || user.meanLook) return turn.fail();
  user.meanLook = true;
  turn.started(user, 'meanLook');
}

export function trapping(host: Gen2ModHost): void {
  host.registerEffectCommand('wrap', { doc: 'Holds the target in, and hurts it, for two to five turns.', run: wrap });
  host.registerEffectCommand('meanLook', { doc: 'Holds the target in until the user leaves.', run: meanLook });
  host.registerMoveEffect(
    0x2a,
    [...ANNOUNCE, 'checkHit', 'damageCalc', 'clearMissDamage', 'applyDamage', 'checkFaint', 'buildRage', 'wrap'],
    { name: 'wrap' },
  );
  host.registerMoveEffect(0x6a, statusMove('meanLook'), { name: 'meanLook' });
  host.on('binding', squeeze, { while: 'wrapTurns' });
}
