import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isAsleep } from '../core/checks.js';
import { lockedMove } from '../core/locked-move.js';
import { AFTER_HIT } from '../recipes.js';
import { scoreStreak } from '../story/ai/scorings.js';

const ROLLOUT_HITS = 5;

function checkRollout(turn: Gen2Turn, strike: number): void {
  if (turn.user.rolloutHits > 0) turn.jump(strike);
}

function rolloutPower(turn: Gen2Turn): void {
  const { user } = turn;
  if (isAsleep(user)) return;
  const earlierHits = user.rolloutHits;
  user.rolloutHits = turn.missed ? 0 : (earlierHits + 1) % ROLLOUT_HITS;
  turn.damage <<= (earlierHits % ROLLOUT_HITS) + (user.defenseCurl ? 1 : 0);
}

export function rollout(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'rolloutHits',
    scope: 'active',
    shownAs: 'rollout',
    holds: 'count',
    batonPass: true,
    showsCount: true,
    locksIn: true,
    traps: 'self',
    endsAt: ['interrupted'],
    endsSilently: true,
    remembers: (self: Battler) => ({ selectedMove: lockedMove(self) }),
  });

  host.registerEffectCommand('checkRollout', {
    doc: 'During a Rollout, skips to the label.',
    operands: [{ name: 'label', type: 'label' }],
    run: checkRollout,
  });
  host.registerEffectCommand('rolloutPower', {
    doc: 'Doubles the damage for each earlier hit and for Defense Curl, and locks the user in for five hits.',
    run: rolloutPower,
  });
  host.registerMoveEffect(
    0x75,
    [
      ['checkRollout', 'strike'],
      'doTurn',
      ['label', 'strike'],
      'usedMoveText',
      'critical',
      'damageStats',
      'damageFormula',
      'typeEffect',
      'checkHit',
      'rolloutPower',
      'damageVariation',
      'applyDamage',
      ...AFTER_HIT,
    ],
    { name: 'rollout' },
  );
  host.registerScoring('rollout', scoreStreak);
}
