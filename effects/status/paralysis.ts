import type { Gen2ModHost } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { hitWithSideEffect, statusMove } from '../recipes.js';

export function paralysis(host: Gen2ModHost): void {
  host.registerStatus({
    name: 'par',
    lowers: { stat: 'speed', divisor: 4 },
    hooks: { beforeMove: (turn) => !turn.chance('paralysis', 63, 256) || turn.cant('par') },
    order: BEFORE_MOVE.paralysis,
  });

  host.registerMoveEffect(0x06, hitWithSideEffect(['inflict', 'par']), { name: 'paralyzeHit' });
  host.registerMoveEffect(0x43, statusMove('typeEffect', 'checkHit', 'checkSafeguard', ['induce', 'par']), {
    name: 'paralyze',
  });
}
