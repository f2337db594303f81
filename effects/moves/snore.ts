import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isAsleep } from '../core/checks.js';
import { ANNOUNCE } from '../recipes.js';
import { scoreSleepMove } from '../story/ai/scorings.js';
import { leaveMissFlag } from '../story/leftover-flags.js';

function needSleep(turn: Gen2Turn): void {
  if (isAsleep(turn.user)) return;
  leaveMissFlag(turn, true);
  turn.damage = 0;
  turn.fail();
  turn.end();
}

export function snore(host: Gen2ModHost): void {
  host.registerEffectCommand('snore', { doc: 'Ends the move unless the user is asleep.', run: needSleep });
  host.registerMoveEffect(
    0x5c,
    [
      ...ANNOUNCE,
      'damageCalc',
      'checkHit',
      'effectChance',
      'snore',
      'applyDamage',
      'checkFaint',
      'buildRage',
      'flinchTarget',
      'kingsRock',
    ],
    { name: 'snore', traits: ['worksAsleep'] },
  );
  host.registerScoring('snore', scoreSleepMove);
}
