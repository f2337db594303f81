import type { Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { statusMove } from '../recipes.js';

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

/** A link battle ignores the time of day. */
function healByWeather(turn: Gen2Turn): void {
  const { user } = turn;
  const { weather } = turn.field;
  if (turn.heal(user, user.fraction(weather === '' ? 2 : weather === 'sun' ? 1 : 4), 'move') === 0) turn.fail();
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

export function healing(host: Gen2ModHost): void {
  host.registerEffectCommand('heal', {
    doc: "Restores half the user's HP, or for Rest all of it, with two turns of sleep.",
    run: heal,
  });
  host.registerEffectCommand('healByWeather', {
    doc: "Restores half the user's HP: all of it in the sun, and a quarter in other weather.",
    run: healByWeather,
  });
  host.registerEffectCommand('healBell', { doc: "Cures the status of all the user's party.", run: healBell });
  host.registerMoveEffect(0x20, statusMove('heal'), { name: 'heal' });
  host.registerMoveEffect(0x66, statusMove('healBell'), { name: 'healBell' });
  host.registerMoveEffect(0x84, statusMove('healByWeather'), { name: 'morningSun' });
  host.registerMoveEffect(0x85, statusMove('healByWeather'), { name: 'synthesis' });
  host.registerMoveEffect(0x86, statusMove('healByWeather'), { name: 'moonlight' });
  host.portray(PORTRAYALS);
}
