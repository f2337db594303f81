import type { Cue, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { HURTS_SILENTLY, LOSES_ITS_TURN } from '../cues.js';
import { statusMove } from '../recipes.js';
import { scoreLastResort } from '../story/ai/scorings.js';

/** For a target that has just lost its last HP to the move. */
export function takeAttackerDown(turn: Gen2Turn): void {
  const { user, target } = turn;
  if (!target.destinyBond) return;
  turn.activated(target, 'destinyBond');
  turn.hurt(user, user.hp, 'destinyBond');
}

function bind(turn: Gen2Turn): void {
  turn.user.destinyBond = true;
  turn.started(turn.user, 'destinyBond');
}

const ACTS: readonly Cue[] = [
  ...LOSES_ITS_TURN,
  { type: 'move' },
  { type: 'charge' },
  { type: 'switch', cause: 'choice' },
  { type: 'fail', reason: 'noPp' },
  { type: 'activate', effect: 'bide' },
  { type: 'conditionEnd', condition: 'bide' },
];

const PORTRAYALS: Portrayals = {
  destinyBond: {
    lifetime: {
      endsOn: ACTS,
      fadesOnFoe: ACTS,
      viewerDropsOn: [{ type: 'move' }, { type: 'charge' }, { type: 'cant' }],
    },
    start: { text: '{who} ties its fate to {foe}.', showdown: '-singlemove|{who}|Destiny Bond' },
    activate: { text: '{who} drags {foe} down too.' },
    damage: { showdown: HURTS_SILENTLY },
  },
};

export function destinyBond(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'destinyBond',
    scope: 'active',
    batonPass: true,
    endsAt: ['beforeAction', 'afterFoeAction'],
    endsSilently: true,
  });

  host.registerEffectCommand('destinyBond', {
    doc: 'If the next action knocks the user out, takes the attacker down too.',
    run: bind,
  });
  host.registerMoveEffect(0x62, statusMove('destinyBond'), { name: 'destinyBond' });
  host.portray(PORTRAYALS);
  host.registerScoring('destinyBond', scoreLastResort);
}
