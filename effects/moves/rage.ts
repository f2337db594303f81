import type { Battler, Gen2ModHost, Gen2Turn, Move, Portrayals, Scoring } from 'gen2vm';
import { AFTER_HIT, ANNOUNCE } from '../recipes.js';
import { isAboveHalf, maybe } from '../story/ai/signs.js';

export function buildRage(turn: Gen2Turn): void {
  const { target } = turn;
  if (turn.missed || !target.rage || target.rageHits === 0xff) return;
  target.rageHits++;
  turn.activated(target, 'rage');
}

function calmDown(_: Gen2Turn, self: Battler, move: Move): void {
  if (move.traits.keepsRage) return;
  self.rage = false;
  self.rageHits = 0;
}

const PORTRAYALS: Portrayals = {
  rage: { activate: { text: "{who}'s rage grows." } },
};

const scoreRage: Scoring = (turn) => {
  const { user } = turn;
  if (!user.rage) return isAboveHalf(user) ? maybe(turn, 50, 1) : -1;
  return maybe(turn, 128, 1) + (user.rageHits >= 3 ? 2 : user.rageHits === 2 ? 1 : 0);
};

export function rage(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'rage',
    scope: 'active',
    batonPass: true,
    visibleTo: 'owner',
    followsChoice: true,
    endsAt: ['pursued'],
    endsSilently: true,
    hooks: { select: calmDown },
  });
  host.declareField({
    name: 'rageHits',
    scope: 'active',
    batonPass: true,
    followsChoice: true,
    remembers: ({ rageHits }: Battler, isOwn) => (isOwn ? { rageHits } : undefined),
  });

  host.registerEffectCommand('buildRage', { doc: "Counts the hit towards the target's Rage.", run: buildRage });
  host.registerEffectCommand('rageDamage', {
    doc: 'Adds the damage again for each hit that the user has taken in its Rage.',
    run: (turn) => void (turn.damage *= turn.user.rageHits + 1),
  });
  host.registerEffectCommand('rage', {
    doc: 'Puts the user in a Rage until it chooses another move.',
    run: ({ user }) => void (user.rage = true),
  });
  host.registerMoveEffect(
    0x51,
    [
      ...ANNOUNCE,
      'critical',
      'damageStats',
      'damageFormula',
      'typeEffect',
      'checkHit',
      'rageDamage',
      'damageVariation',
      'failureText',
      'rage',
      'applyDamage',
      ...AFTER_HIT,
    ],
    { name: 'rage', traits: ['keepsRage'] },
  );
  host.portray(PORTRAYALS);
  host.registerScoring('rage', scoreRage);
}
