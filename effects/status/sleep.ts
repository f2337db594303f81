import type { Battler, Gen2ModHost, Gen2Turn, Move, Portrayals, Scoring } from 'gen2vm';
import { BEFORE_MOVE } from '../order.js';
import { aimedStatusMove } from '../recipes.js';
import { knows, maybe } from '../story/ai/signs.js';

/** The counter falls before it is checked, so Rest's is two turns asleep. */
const REST_TURNS = 3;

function sleepOn(turn: Gen2Turn, self: Battler, move: Move): boolean {
  if (self.pokemon.sleepTurns > 1) {
    self.pokemon.sleepTurns--;
    self.pokemon.sleptSoFar = Math.min(self.pokemon.sleptSoFar + 1, 0xff);
    if (!move.traits.worksAsleep) return turn.cant('slp');
    turn.activated(self, 'slp');
    return true;
  }
  turn.cureStatus(self, 'wake');
  turn.interrupt(self);
  self.nightmare = false;
  return true;
}

const PORTRAYALS: Portrayals = {
  slp: {
    showdownId: 'slp',
    label: 'SLP',
    inflicted: { text: '{who} falls asleep.', showdown: '-status|{who}|slp|[from] move: {justUsed}' },
    cured: { text: '{who} wakes up.' },
    cant: { text: '{who} sleeps on.', showdown: 'cant|{who}|slp' },
    activate: { text: '{who} is asleep.', showdown: 'cant|{who}|slp', step: 'prelude' },
  },
  wake: { cures: { step: 'prelude' } },
};

const DREAM_EATER = 0x08;
const NIGHTMARE = 0x6b;

const usesSleep = ({ effect }: Move): boolean => effect === DREAM_EATER || effect === NIGHTMARE;

const scoreSleep: Scoring = (turn) => (knows(turn.user, usesSleep) ? maybe(turn, 128, 2) : 0);

export function sleep(host: Gen2ModHost): void {
  host.declareField({
    name: 'sleepTurns',
    scope: 'pokemon',
    holds: 'secretTurns',
    longest: 7,
    // Its range follows from `turnsSlept` and `resting`.
    remembers: () => undefined,
  });
  host.declareField({
    name: 'sleptSoFar',
    scope: 'pokemon',
    doc: 'The turns on which it has slept on, since it last fell asleep.',
    visibleTo: 'both',
    shownAs: 'turnsSlept',
    showsCount: true,
  });
  host.declareField({
    name: 'sleptByRest',
    scope: 'pokemon',
    doc: 'Its sleep came from Rest, so both players know its length.',
    holds: 'flag',
    visibleTo: 'both',
    shownAs: 'resting',
  });
  host.registerStatus({
    name: 'slp',
    counter: { field: 'sleepTurns', start: REST_TURNS },
    fields: ['sleptSoFar', 'sleptByRest'],
    hooks: { beforeMove: sleepOn },
    order: BEFORE_MOVE.sleep,
  });

  host.registerMoveEffect(0x01, aimedStatusMove('checkSafeguard', ['induce', 'slp']), { name: 'sleep' });
  host.portray(PORTRAYALS);
  host.registerScoring('sleep', scoreSleep);
}
