import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isAsleep, isOutOfReach } from '../core/checks.js';
import { AFTER_ACTION } from '../order.js';
import { statusMove } from '../recipes.js';

function haunt(turn: Gen2Turn): void {
  const { target } = turn;
  if (isOutOfReach(turn) || target.substitute > 0 || !isAsleep(target) || target.nightmare) return turn.fail();
  target.nightmare = true;
  turn.started(target, 'nightmare');
}

export function nightmare(host: Gen2ModHost): void {
  host.registerEffectCommand('nightmare', {
    doc: 'Makes a sleeping target lose a quarter of its HP after each action.',
    run: haunt,
  });
  host.registerMoveEffect(0x6b, statusMove('nightmare'), { name: 'nightmare' });
  host.on('afterAction', (turn, self) => void turn.hurt(self, self.fraction(4), 'nightmare'), {
    while: 'nightmare',
    order: AFTER_ACTION.nightmare,
  });
}
