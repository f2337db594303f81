import type { Battler, Gen2ModHost, Gen2Turn, Move, Scoring } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';
import { scoreStreak } from '../story/ai/scorings.js';

const MAX_DOUBLINGS = 4;

function sharpen(turn: Gen2Turn): void {
  const { user } = turn;
  const doublings = Math.min(user.furyCutterHits, MAX_DOUBLINGS);
  user.furyCutterHits = turn.missed ? 0 : doublings + 1;
  turn.damage <<= doublings;
}

function loseCount(_: Gen2Turn, self: Battler, move: Move): void {
  if (!move.traits.keepsFuryCutter) self.furyCutterHits = 0;
}

/** By the hits in a row so far. */
const EAGERNESS = [0, 1, 3, 6];

const scoreFuryCutter: Scoring = (turn, move, candidates) =>
  EAGERNESS[Math.min(turn.user.furyCutterHits, 3)]! + scoreStreak(turn, move, candidates);

export function furyCutter(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'furyCutterHits',
    scope: 'active',
    shownAs: 'furyCutter',
    holds: 'count',
    batonPass: true,
    visibleTo: 'owner',
    showsCount: true,
    followsChoice: true,
    endsAt: ['interrupted'],
    endsSilently: true,
    hooks: { select: loseCount },
  });

  host.registerEffectCommand('furyCutter', {
    doc: 'Doubles the damage for each hit in a row, up to four times.',
    run: sharpen,
  });
  host.registerMoveEffect(
    0x77,
    [
      ...ANNOUNCE,
      'critical',
      'damageStats',
      'damageFormula',
      'typeEffect',
      'checkHit',
      'furyCutter',
      'damageVariation',
      'applyDamage',
      ...AFTER_HIT,
    ],
    { name: 'furyCutter', traits: ['keepsFuryCutter'] },
  );
  host.registerScoring('furyCutter', scoreFuryCutter);
}
