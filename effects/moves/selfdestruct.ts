import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { HURTS_SILENTLY } from '../cues.js';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';
import { isAboveHalf, isAboveQuarter, isLast, maybe } from '../story/ai/signs.js';

function explode(turn: Gen2Turn): void {
  const { user, target } = turn;
  turn.hurt(user, user.hp, 'selfdestruct');
  user.leechSeed = target.destinyBond = false;
}

const PORTRAYALS: Portrayals = {
  selfdestruct: { damage: { text: '{who} blows itself up', showdown: HURTS_SILENTLY } },
};

const scoreSelfdestruct: Scoring = (turn) => {
  const { user, target } = turn;
  if ((isLast(user) && !isLast(target)) || isAboveHalf(user)) return -3;
  return isAboveQuarter(user) ? maybe(turn, 236, -3) : 0;
};

export function selfdestruct(host: Gen2ModHost): void {
  host.registerEffectCommand('selfdestruct', { doc: "Takes all the user's HP, hit or miss.", run: explode });
  host.registerMoveEffect(0x07, [...ANNOUNCE, 'damageCalc', 'checkHit', 'selfdestruct', 'applyDamage', ...AFTER_HIT], {
    name: 'selfdestruct',
    traits: ['halvesDefense'],
  });
  host.portray(PORTRAYALS);
  host.registerScoring('selfdestruct', scoreSelfdestruct);
}
