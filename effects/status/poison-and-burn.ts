import type { Battler, Gen2ModHost, Gen2Turn, Instruction, Portrayals } from 'gen2vm';
import { AFTER_ACTION } from '../order.js';
import { aimedStatusMove, ANNOUNCE, hitWithSideEffect, STRIKE_WITH_CHANCE } from '../recipes.js';
import { scoreSlowHarm } from '../story/ai/scorings.js';

function hurtByStatus(turn: Gen2Turn, self: Battler): void {
  // Quirk: the Toxic count outlives a cure by Heal Bell, and then drives a later burn or plain poison.
  if (self.toxic) self.toxicTurns = (self.toxicTurns + 1) & 0xff;
  turn.hurt(self, self.toxic ? self.fraction(16) * self.toxicTurns : self.fraction(8), self.status);
}

function thawUser(turn: Gen2Turn): void {
  if (turn.user.status === 'frz') turn.cureStatus(turn.user, 'thaw');
}

const THAWING_BURN: Instruction[] = [
  ...ANNOUNCE,
  ...STRIKE_WITH_CHANCE,
  'thawUser',
  'checkFaint',
  'buildRage',
  ['inflict', 'brn'],
];

const PORTRAYALS: Portrayals = {
  brn: {
    showdownId: 'brn',
    label: 'BRN',
    colour: '#c43c1c',
    inflicted: { text: '{who} is burned.' },
    cured: { text: "{who}'s burn heals." },
    damage: {
      text: '{who} loses {detail} HP to its burn',
      showdown: '-damage|{who}|{health}|[from] brn',
      step: 'upkeep',
    },
  },
  psn: {
    showdownId: 'psn',
    label: 'PSN',
    colour: '#8a3fb8',
    inflicted: { text: '{who} is poisoned.' },
    cured: { text: '{who} is no longer poisoned.' },
    damage: {
      text: '{who} loses {detail} HP to poison',
      showdown: '-damage|{who}|{health}|[from] psn',
      step: 'upkeep',
    },
  },
  tox: { showdownId: 'tox', label: 'TOX', colour: '#8a3fb8', inflicted: { text: '{who} is badly poisoned.' } },
};

export function poisonAndBurn(host: Gen2ModHost): void {
  const hurting = { hooks: { afterAction: hurtByStatus }, order: AFTER_ACTION.poison };
  host.registerStatus({ name: 'brn', lowers: { stat: 'attack', divisor: 2 }, ...hurting });
  host.registerStatus({
    name: 'psn',
    immuneTypes: ['Poison'],
    worse: { name: 'tox', field: 'toxic', outlivesCure: true, start: (self) => void (self.toxicTurns = 0) },
    ...hurting,
  });
  host.declareField({
    name: 'toxic',
    scope: 'active',
    doc: 'Poison and burn damage grows each turn.',
    holds: 'flag',
    batonPass: true,
    remembers: () => ({ toxic: true }),
  });
  host.declareField({
    name: 'toxicTurns',
    scope: 'active',
    lasting: true,
    visibleTo: 'both',
    showsCount: true,
    shownWhile: 'toxic',
  });

  host.registerEffectCommand('thawUser', { doc: 'Thaws the user.', run: thawUser });
  host.registerMoveEffect(0x02, hitWithSideEffect(['inflict', 'psn']), { name: 'poisonHit' });
  host.registerMoveEffect(0x42, aimedStatusMove('typeEffect', 'checkSafeguard', ['induce', 'psn']), { name: 'poison' });
  host.registerMoveEffect(0x21, aimedStatusMove('typeEffect', 'checkSafeguard', ['induce', 'tox']), { name: 'toxic' });
  host.registerMoveEffect(0x04, hitWithSideEffect(['inflict', 'brn']), { name: 'burnHit' });
  host.registerMoveEffect(0x6c, THAWING_BURN, { name: 'flameWheel', traits: ['worksFrozen'] });
  host.registerMoveEffect(0x7d, THAWING_BURN, { name: 'sacredFire', traits: ['worksFrozen'] });
  host.portray(PORTRAYALS);
  host.registerScoring('toxic', scoreSlowHarm);
  host.registerScoring('flameWheel', ({ user }) => (user.status === 'frz' ? 5 : 0));
}
