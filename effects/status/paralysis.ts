import type { Gen2ModHost, Portrayals } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { hitWithSideEffect, statusMove } from '../recipes.js';

const PORTRAYALS: Portrayals = {
  par: {
    showdownId: 'par',
    label: 'PAR',
    colour: '#8f7000',
    inflicted: { text: '{who} is paralyzed.' },
    cured: { text: '{who} is no longer paralyzed.' },
    cant: { text: '{who} is paralyzed and cannot move.', showdown: 'cant|{who}|par' },
  },
};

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
  host.portray(PORTRAYALS);
}
