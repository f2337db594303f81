import type { Gen2ModHost, Portrayals, Scoring } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { hitWithSideEffect, statusMove } from '../recipes.js';
import { isAboveQuarter, isFaster, maybe } from '../story/ai/signs.js';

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

const scoreParalyzing: Scoring = (turn) => {
  if (!isAboveQuarter(turn.target)) return maybe(turn, 128, -1);
  return !isFaster(turn) && isAboveQuarter(turn.user) ? maybe(turn, 206, 2) : 0;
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
  host.registerScoring('paralyze', scoreParalyzing);
}
