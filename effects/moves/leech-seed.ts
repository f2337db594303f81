import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { reportFailure } from '../core/checks.js';
import { AFTER_ACTION } from '../order.js';
import { aimedStatusMove } from '../recipes.js';
import { scoreSlowHarm } from '../story/ai/scorings.js';

function plant(turn: Gen2Turn): void {
  const { target } = turn;
  if (turn.missed || target.substitute > 0 || target.leechSeed) return reportFailure(turn);
  if (target.hasType('Grass')) return turn.fail('immune');
  target.leechSeed = true;
  turn.started(target, 'leechSeed');
}

function sap(turn: Gen2Turn, self: Battler): void {
  turn.heal(self.foe, turn.hurt(self, self.fraction(8), 'leechSeed'), 'leechSeed');
}

const PORTRAYALS: Portrayals = {
  leechSeed: {
    lifetime: { batonPass: true },
    start: { text: 'A seed takes root on {who}.' },
    damage: { showdown: '-damage|{who}|{health}|[from] Leech Seed|[of] {foe}', step: 'upkeep' },
    heal: { showdown: '-heal|{who}|{health}|[silent]', step: 'upkeep' },
    end: { text: '{who} throws off the seed.' },
  },
};

export function leechSeed(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'leechSeed',
    scope: 'active',
    batonPass: true,
    hooks: { afterAction: sap },
    order: AFTER_ACTION.leechSeed,
  });

  host.registerEffectCommand('leechSeed', {
    doc: 'Seeds the target, to sap an eighth of its HP after each action.',
    run: plant,
  });
  host.registerMoveEffect(0x54, aimedStatusMove('leechSeed'), { name: 'leechSeed' });
  host.portray(PORTRAYALS);
  host.registerScoring('leechSeed', scoreSlowHarm);
}
