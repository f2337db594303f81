import type { Gen2ModHost, Portrayals } from 'gen2vm';
import { forgetLastMove } from '../core/checks.js';
import { AFTER_HIT, ANNOUNCE, statusMove, STRIKE } from '../recipes.js';

// The moves whose point does not arise in a battle.

const PORTRAYALS: Portrayals = {
  nothing: { activate: { text: 'Nothing comes of it.', showdown: '-nothing' } },
  payDay: { activate: { text: 'Coins spill across the ground.', showdown: '-fieldactivate|move: Pay Day' } },
};

export function idle(host: Gen2ModHost): void {
  host.registerEffectCommand('nothingHappens', {
    doc: 'Says that nothing happened.',
    run: (turn) => turn.activated(turn.user, 'nothing'),
  });
  host.registerEffectCommand('payDay', {
    doc: 'Says that coins were scattered.',
    run: (turn) => turn.activated(turn.user, 'payDay'),
  });
  host.registerEffectCommand('forgetLastMove', {
    doc: 'Leaves the user with no last move to copy or counter.',
    run: forgetLastMove,
  });
  host.registerMoveEffect(0x22, [...ANNOUNCE, ...STRIKE, 'payDay', ...AFTER_HIT], { name: 'payDay' });
  host.registerMoveEffect(0x55, statusMove('nothingHappens'), { name: 'splash' });
  host.portray(PORTRAYALS);
}
