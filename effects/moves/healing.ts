import type { Gen2ModHost, Gen2Turn, Portrayals, Scoring, TimeOfDay } from 'gen2vm';
import { statusMove } from '../recipes.js';
import { DISMISS, isAboveHalf, isAboveQuarter, isHelpless, maybe } from '../story/ai/signs.js';

function rest(turn: Gen2Turn): void {
  const { user } = turn;
  if (!turn.setStatus(user, 'slp')) return turn.fail();
  user.pokemon.sleptByRest = true;
  user.toxic = false;
  turn.recalculateStats(user);
  turn.heal(user, user.maxHp, 'rest');
}

function heal(turn: Gen2Turn): void {
  const { user } = turn;
  if (user.hp === user.maxHp) turn.fail();
  else if (turn.move.traits.rests) rest(turn);
  else turn.heal(user, user.fraction(2), 'move');
}

function healByWeather(turn: Gen2Turn, parts = 1): void {
  const { user } = turn;
  const { weather } = turn.field;
  if (turn.heal(user, user.fraction(parts * (weather === '' ? 2 : weather === 'sun' ? 1 : 4)), 'move') === 0)
    turn.fail();
}

/** A link battle has no time of day. */
function healByTime(turn: Gen2Turn, best: TimeOfDay): void {
  healByWeather(turn, turn.story && turn.story.timeOfDay !== best ? 2 : 1);
}

function healBell(turn: Gen2Turn): void {
  const { user } = turn;
  turn.activated(user, 'healBell');
  for (const pokemon of user.side.party) turn.cureStatus(pokemon, 'healBell');
  user.nightmare = false;
  turn.recalculateStats(user);
}

const PORTRAYALS: Portrayals = {
  healBell: {
    activate: { text: "A bell rings for {player}'s team.", showdown: '-cureteam|{who}|[from] move: Heal Bell' },
    cures: { showdown: '' },
  },
  rest: { heal: { text: '{who} regains {detail} HP', showdown: '-heal|{who}|{health}|[silent]' } },
};

const scoreHealing: Scoring = (turn) =>
  isAboveHalf(turn.user) ? -1 : isAboveQuarter(turn.user) ? 0 : maybe(turn, 231, 2);

const scoreHealBell: Scoring = (turn) => {
  const { user } = turn;
  if (user.status !== '') return 1 + (isHelpless(user) ? maybe(turn, 128, 2) : 0);
  for (const { hp, status } of user.side.party) if (hp > 0 && status !== '') return 0;
  return DISMISS;
};

export function healing(host: Gen2ModHost): void {
  host.registerEffectCommand('heal', {
    doc: "Restores half the user's HP, or for Rest all of it, with two turns of sleep.",
    run: heal,
  });
  host.registerEffectCommand('healByWeather', {
    doc: "Restores half the user's HP: all of it in the sun, and a quarter in other weather.",
    run: (turn) => healByWeather(turn),
  });
  host.registerEffectCommand('healByTimeOfDay', {
    doc: 'Is `healByWeather`, but in a story battle restores half as much at any other time of day.',
    operands: [{ name: 'time', type: ['morning', 'day', 'night'] }],
    run: healByTime,
  });
  host.registerEffectCommand('healBell', { doc: "Cures the status of all the user's party.", run: healBell });
  host.registerMoveEffect(0x20, statusMove('heal'), { name: 'heal' });
  host.registerMoveEffect(0x66, statusMove('healBell'), { name: 'healBell' });
  host.registerMoveEffect(0x84, statusMove(['healByTimeOfDay', 'morning']), { name: 'morningSun' });
  host.registerMoveEffect(0x85, statusMove(['healByTimeOfDay', 'day']), { name: 'synthesis' });
  host.registerMoveEffect(0x86, statusMove(['healByTimeOfDay', 'night']), { name: 'moonlight' });
  host.portray(PORTRAYALS);
  host.registerScoring('heal', scoreHealing);
  host.registerScoring('morningSun', scoreHealing);
  host.registerScoring('synthesis', scoreHealing);
  host.registerScoring('moonlight', scoreHealing);
  host.registerScoring('healBell', scoreHealBell);
}
