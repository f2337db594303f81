import type { Gen2ModHost, Gen2Turn, Scoring } from 'gen2vm';
import { MAX_DAMAGE } from '../../src/values.js';
import { ANNOUNCE } from '../recipes.js';
import { DISMISS, isAboveHalf } from '../story/ai/signs.js';

function aimToKnockOut(turn: Gen2Turn): void {
  const levelLead = turn.user.level - turn.target.level;
  if (turn.effectiveness === 0 || levelLead < 0) {
    turn.damage = turn.effectiveness = 0;
    turn.missed = true;
    return;
  }
  turn.accuracy = Math.min(255, turn.accuracy + 2 * levelLead);
  turn.run('checkHit');
  // Quirk: the damage is set even after a miss, where Counter can return it.
  turn.damage = MAX_DAMAGE;
  turn.critical = false;
}

const scoreKnockOut: Scoring = ({ user, target }) =>
  user.level < target.level ? DISMISS : isAboveHalf(target) ? 0 : -1;

export function oneHitKnockOut(host: Gen2ModHost): void {
  host.registerEffectCommand('oneHitKnockOut', {
    doc: "Checks the hit with the user's lead in levels added, and sets the most damage there is.",
    run: aimToKnockOut,
  });
  host.registerMoveEffect(
    0x26,
    [...ANNOUNCE, 'checkImmunity', 'oneHitKnockOut', 'applyDamage', 'checkFaint', 'buildRage'],
    { name: 'oneHitKnockOut' },
  );
  host.registerScoring('oneHitKnockOut', scoreKnockOut);
}
