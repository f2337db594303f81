import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { ANNOUNCE, STRIKE } from '../recipes.js';
import { inclines, isAboveHalf, isAboveQuarter, maybe } from '../story/ai/signs.js';

function recharge(turn: Gen2Turn, self: Battler): boolean {
  self.recharge = false;
  return turn.cant('recharge');
}

const PORTRAYALS: Portrayals = {
  recharge: { cant: { text: '{who} needs this turn to recover.', showdown: 'cant|{who}|recharge' } },
};

const scoreHyperBeam: Scoring = (turn) => {
  if (isAboveHalf(turn.user)) return inclines(turn, 216) ? maybe(turn, 128, -1) - 1 : 0;
  return isAboveQuarter(turn.user) ? 0 : maybe(turn, 128, 1);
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
  host.registerScoring('hyperBeam', scoreHyperBeam);
}
