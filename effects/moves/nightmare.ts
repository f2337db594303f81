import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { isAsleep, isDeflected, isOutOfReach } from '../core/checks.js';
import { PASSES } from '../cues.js';
import { AFTER_ACTION, ENTERING } from '../order.js';
import { statusMove } from '../recipes.js';
import { maybe } from '../story/ai/signs.js';

function haunt(turn: Gen2Turn): void {
  const { target } = turn;
  if (isOutOfReach(turn) || target.substitute > 0 || !isAsleep(target) || target.nightmare) return turn.fail();
  if (isDeflected(turn)) return;
  target.nightmare = true;
  turn.started(target, 'nightmare');
}

/** Baton Pass hands it on only to a Pokémon that is asleep too. */
function spareIfAwake(_: Gen2Turn, self: Battler): void {
  if (!isAsleep(self)) self.nightmare = false;
}

const PORTRAYALS: Portrayals = {
  nightmare: {
    lifetime: {
      batonPass: { status: 'slp' },
      endsOn: [{ type: 'cure' }, { type: 'activate', effect: 'healBell' }],
      viewerDropsOn: PASSES,
    },
    start: { text: '{who} sinks into a nightmare.' },
    damage: { text: '{who} loses {detail} HP to its nightmare', step: 'upkeep' },
  },
};

export function nightmare(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'nightmare',
    scope: 'active',
    batonPass: true,
    hooks: { entering: spareIfAwake, afterAction: (turn, self) => void turn.hurt(self, self.fraction(4), 'nightmare') },
    order: { entering: ENTERING.nightmare, afterAction: AFTER_ACTION.nightmare },
  });

  host.registerEffectCommand('nightmare', {
    doc: 'Makes a sleeping target lose a quarter of its HP after each action.',
    run: haunt,
  });
  host.registerMoveEffect(0x6b, statusMove('nightmare'), { name: 'nightmare' });
  host.portray(PORTRAYALS);
  host.registerScoring('nightmare', (turn) => maybe(turn, 128, 1));
}
