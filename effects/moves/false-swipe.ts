import type { Gen2ModHost } from 'gen2vm';
import { leaveOneHp } from '../core/hit.js';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';

export function falseSwipe(host: Gen2ModHost): void {
  host.registerEffectCommand('falseSwipe', {
    doc: 'Lowers the damage so that the target keeps 1 HP.',
    run: (turn) => void (turn.damage = leaveOneHp(turn.target, turn.damage)),
  });
  host.registerMoveEffect(0x65, [...ANNOUNCE, 'damageCalc', 'falseSwipe', 'checkHit', 'applyDamage', ...AFTER_HIT], {
    name: 'falseSwipe',
  });
}
