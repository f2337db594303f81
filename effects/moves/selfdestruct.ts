import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { HURTS_SILENTLY } from '../cues.js';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';

function explode(turn: Gen2Turn): void {
  const { user, target } = turn;
  turn.hurt(user, user.hp, 'selfdestruct');
  user.leechSeed = target.destinyBond = false;
}

const PORTRAYALS: Portrayals = {
  selfdestruct: { damage: { text: '{who} blows itself up', showdown: HURTS_SILENTLY } },
};

export function selfdestruct(host: Gen2ModHost): void {
  host.registerEffectCommand('selfdestruct', { doc: "Takes all the user's HP, hit or miss.", run: explode });
  host.registerMoveEffect(0x07, [...ANNOUNCE, 'damageCalc', 'checkHit', 'selfdestruct', 'applyDamage', ...AFTER_HIT], {
    name: 'selfdestruct',
    traits: ['halvesDefense'],
  });
  host.portray(PORTRAYALS);
}
