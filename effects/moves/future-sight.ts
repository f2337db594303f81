import type { Battler, Gen2ModHost, Gen2Turn, Portrayals, Side } from 'gen2vm';
import { MAX_DAMAGE } from '../../src/values.js';
import { ANNOUNCE } from '../recipes.js';
import { isFaster } from '../story/ai/signs.js';
import { leaveMissFlag } from '../story/leftover-flags.js';

/** It lands when the count falls to 1, at the end of the second turn after this one. */
const FUTURE_TURNS = 4;

function checkFutureSight(turn: Gen2Turn, strike: number): void {
  const { side } = turn.user;
  if (side.futureTurns !== 1) return;
  turn.damage = side.futureDamage;
  side.futureTurns = side.futureDamage = 0;
  turn.jump(strike);
}

function foresee(turn: Gen2Turn): void {
  const { user } = turn;
  if (user.side.futureTurns > 0) {
    turn.fail();
  } else {
    user.side.futureTurns = FUTURE_TURNS;
    user.side.futureDamage = turn.damage;
    user.side.futureMove = turn.move;
    turn.activated(user, 'futureSight');
  }
  turn.damage = 0;
}

function draw(turn: Gen2Turn, { side, foe }: Battler): void {
  const move = side.futureMove;
  if (--side.futureTurns !== 1 || !move) return;
  side.futureMove = undefined;
  turn.activated(foe, 'futureHit', move.name);
  leaveMissFlag(turn, false);
  turn.runMove(move);
  turn.damage = 0;
}

const PORTRAYALS: Portrayals = {
  futureSight: {
    scope: 'side',
    lifetime: { startsOnActivate: true, endsOnFoe: [{ type: 'activate', effect: 'futureHit' }] },
    activate: { text: '{who} sends an attack into the future.', showdown: '-start|{who}|Future Sight' },
  },
  futureHit: { activate: { text: '{detail} strikes {who}.', showdown: '-end|{who}|{detail}', step: 'action' } },
};

export function futureSight(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'futureTurns',
    scope: 'side',
    shownAs: 'futureSight',
    holds: 'count',
    showsCount: true,
    hooks: { delayedMove: draw },
  });
  host.declareField({ name: 'futureDamage', scope: 'side', max: MAX_DAMAGE });
  host.declareField({
    name: 'futureMove',
    scope: 'side',
    holds: 'move',
    remembers: (side: Side) => ({ futureMove: side.futureMove?.name }),
  });

  host.registerEffectCommand('checkFutureSight', {
    doc: 'When the foreseen attack lands, recalls its damage and skips to the label.',
    operands: [{ name: 'label', type: 'label' }],
    run: checkFutureSight,
  });
  host.registerEffectCommand('futureSight', {
    doc: 'Keeps the damage, and runs this list again two turns later.',
    run: foresee,
  });
  host.registerMoveEffect(
    0x94,
    [
      ['checkFutureSight', 'strike'],
      ...ANNOUNCE,
      'damageStats',
      'damageFormula',
      'futureSight',
      'endMove',
      ['label', 'strike'],
      'damageVariation',
      'checkHit',
      'failureText',
      'dealDamage',
      'checkFaint',
      'buildRage',
    ],
    { name: 'futureSight' },
  );
  host.portray(PORTRAYALS);
  host.registerScoring('futureSight', (turn) => (turn.target.hiding !== '' && isFaster(turn) ? 2 : 0));
}
