import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { BEFORE_MOVE, END_OF_TURN } from '../order.js';
import { hitWithSideEffect, statusMove } from '../recipes.js';

function tryThaw(turn: Gen2Turn, self: Battler): void {
  if (!self.justFrozen && turn.chance('thaw', 25, 256)) turn.cureStatus(self, 'thaw');
}

function thawTarget(turn: Gen2Turn): void {
  if (turn.target.status === 'frz') turn.cureStatus(turn.target, 'thaw');
}

const PORTRAYALS: Portrayals = {
  frz: {
    showdownId: 'frz',
    label: 'FRZ',
    colour: '#12799e',
    inflicted: { text: '{who} is frozen.' },
    cured: { text: '{who} thaws.' },
    cant: { text: '{who} is frozen and cannot move.', showdown: 'cant|{who}|frz' },
  },
};

export function freeze(host: Gen2ModHost): void {
  host.registerStatus({
    name: 'frz',
    hooks: { beforeMove: (turn, _, move) => move.traits.worksFrozen || turn.cant('frz'), endOfTurn: tryThaw },
    order: { beforeMove: BEFORE_MOVE.freeze, endOfTurn: END_OF_TURN.thaw },
  });
  host.declareField({ name: 'justFrozen', scope: 'active', holds: 'flag', lasting: true, endsAt: ['startOfTurn'] });

  host.registerEffectCommand('thawTarget', { doc: 'Thaws the target.', run: thawTarget });
  host.registerMoveEffect(0x05, hitWithSideEffect(['inflict', 'frz']), { name: 'freezeHit' });
  host.registerMoveEffect(0x60, statusMove('thawTarget', ['raiseStat', 'attack', 1]), { name: 'defrostOpponent' });
  host.portray(PORTRAYALS);
  host.registerScoring('defrostOpponent', ({ user }) => (user.status === 'frz' ? 3 : 0));
}
