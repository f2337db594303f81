import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { MAX_DAMAGE } from '../../src/values.js';
import { reportFailure } from '../core/checks.js';
import { lockedMove } from '../core/locked-move.js';
import { LOSES_ITS_TURN } from '../cues.js';
import { AFTER_HIT } from '../recipes.js';
import { isUnhurt, maybe } from '../story/ai/signs.js';

function checkBide(turn: Gen2Turn, unleash: number): void {
  const { user } = turn;
  if (user.bideTurns === 0) return;
  if (--user.bideTurns > 0) {
    turn.activated(user, 'bide');
    return turn.end();
  }
  turn.ended(user, 'bide');
  turn.damage = user.bideDamage * 2;
  turn.missed = turn.damage === 0;
  user.bideDamage = 0;
  user.calledMove = false;
  turn.jump(unleash);
}

function startBide(turn: Gen2Turn): void {
  const { user, target } = turn;
  user.bideDamage = 0;
  user.bideTurns = turn.secretTurns('bideTurns', 2, 3);
  // Quirk: it erases both sides' effect bytes, so a confused foe that chose Explosion does not hit itself harder.
  target.effectErased = true;
  turn.started(user, 'bide');
}

function store(_: Gen2Turn, self: Battler, lost: number): void {
  self.bideDamage = Math.min(MAX_DAMAGE, self.bideDamage + lost);
}

const PORTRAYALS: Portrayals = {
  bide: {
    lifetime: {
      batonPass: true,
      endsOn: [
        ...LOSES_ITS_TURN,
        { type: 'status', status: 'slp' },
        { type: 'status', status: 'frz' },
        { type: 'cure', cause: 'wake' },
      ],
    },
    start: { text: '{who} bides its time.' },
    activate: { text: '{who} keeps biding its time.', step: 'action' },
    end: { text: '{who} lets loose.', step: 'prelude' },
  },
};

export function bide(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'bideTurns',
    scope: 'active',
    shownAs: 'bide',
    holds: 'secretTurns',
    longest: 3,
    batonPass: true,
    locksIn: true,
    endsAt: ['interrupted'],
    endsSilently: true,
    hooks: { afterDamage: store },
    remembers: (self: Battler, isOwn, bideTurns) => ({
      bideTurns,
      bideDamage: isOwn ? self.bideDamage : undefined,
      selectedMove: lockedMove(self),
    }),
  });
  host.declareField({ name: 'bideDamage', scope: 'active', max: MAX_DAMAGE, batonPass: true });
  host.declareField({
    name: 'effectErased',
    scope: 'active',
    doc: "The foe began Bide this turn, which erases the selected move's effect until the move starts.",
    holds: 'flag',
    lasting: true,
    endsAt: ['startOfTurn'],
  });

  host.registerEffectCommand('checkBide', {
    doc: 'While biding, ends the move, or on the last turn sets twice the damage taken and skips to the label.',
    operands: [{ name: 'label', type: 'label' }],
    run: checkBide,
  });
  host.registerEffectCommand('bide', { doc: 'Makes the user store damage for two or three turns.', run: startBide });
  host.registerEffectCommand('missText', {
    doc: 'Reports a miss, but lets the list go on.',
    run: (turn) => (turn.missed ? reportFailure(turn) : undefined),
  });
  host.registerMoveEffect(
    0x1a,
    [
      ['checkBide', 'unleash'],
      'doTurn',
      'usedMoveText',
      'bide',
      'endMove',
      ['label', 'unleash'],
      'checkImmunity',
      'checkHit',
      'missText',
      'dealDamage',
      ...AFTER_HIT,
    ],
    { name: 'bide', traits: ['takesTwoTurns'] },
  );
  host.portray(PORTRAYALS);
  host.registerScoring('bide', (turn) => (isUnhurt(turn.user) ? 0 : maybe(turn, 231, -1)));
}
