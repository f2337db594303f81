import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { ANNOUNCE, STRIKE } from '../recipes.js';

function recharge(turn: Gen2Turn, self: Battler): boolean {
  self.recharge = false;
  return turn.cant('recharge');
}

const PORTRAYALS: Portrayals = {
  recharge: { cant: { text: '{who} needs this turn to recover.', showdown: 'cant|{who}|recharge' } },
};

export function hyperBeam(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'recharge',
    scope: 'active',
    batonPass: true,
    locksIn: true,
    traps: 'self',
    hooks: { beforeMove: recharge },
    order: BEFORE_MOVE.recharge,
  });

  host.registerEffectCommand('rechargeNextTurn', {
    doc: 'Makes the user lose its next turn.',
    run: ({ user }) => void (user.recharge = true),
  });
  host.registerMoveEffect(0x50, [...ANNOUNCE, ...STRIKE, 'rechargeNextTurn', 'checkFaint', 'buildRage'], {
    name: 'hyperBeam',
  });
  host.portray(PORTRAYALS);
}
