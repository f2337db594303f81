import type { Condition, Gen2ModHost, Gen2Turn, Portrayals, Scoring } from 'gen2vm';
import { END_OF_TURN } from '../order.js';
import { statusMove } from '../recipes.js';
import { isAboveHalf, isUnhurt, maybe } from '../story/ai/signs.js';
import { leaveMissFlag } from '../story/leftover-flags.js';

const SCREENS = ['safeguard', 'lightScreen', 'reflect'];

function checkSafeguard(turn: Gen2Turn): void {
  if (turn.target.side.safeguard === 0) return;
  leaveMissFlag(turn, true);
  turn.fail('safeguard');
  turn.end();
}

const PORTRAYALS: Portrayals = {
  lightScreen: { scope: 'side', start: { text: "Light Screen goes up on {player}'s side." } },
  reflect: {
    scope: 'side',
    start: { text: "Reflect goes up on {player}'s side.", showdown: '-sidestart|{player}|Reflect' },
  },
  safeguard: {
    scope: 'side',
    start: { text: "Safeguard goes up on {player}'s side.", showdown: '-sidestart|{player}|Safeguard' },
  },
};

const scoreScreen: Scoring = (turn) => (isUnhurt(turn.user) ? 0 : maybe(turn, 236, -1));

export function screens(host: Gen2ModHost): void {
  const declare = (name: string): Condition =>
    host.registerCondition({
      name,
      doc: 'Turns left.',
      scope: 'side',
      holds: 'count',
      showsCount: true,
      turns: 5,
      timerOrder: END_OF_TURN.screens,
    });
  const conditions = new Map(SCREENS.map((name) => [name, declare(name)]));

  host.registerEffectCommand('raiseScreen', {
    doc: "Guards the user's side for five turns.",
    operands: [{ name: 'screen', type: SCREENS }],
    run(turn, screen: string) {
      if (!conditions.get(screen)!.start(turn, turn.user)) turn.fail();
    },
  });
  host.registerEffectCommand('checkSafeguard', {
    doc: 'Ends the move if Safeguard covers the target.',
    run: checkSafeguard,
  });
  host.registerMoveEffect(0x23, statusMove(['raiseScreen', 'lightScreen']), { name: 'lightScreen' });
  host.registerMoveEffect(0x41, statusMove(['raiseScreen', 'reflect']), { name: 'reflect' });
  host.registerMoveEffect(0x7c, statusMove(['raiseScreen', 'safeguard']), { name: 'safeguard' });
  host.portray(PORTRAYALS);
  host.registerScoring('lightScreen', scoreScreen);
  host.registerScoring('reflect', scoreScreen);
  host.registerScoring('safeguard', (turn) => (isAboveHalf(turn.target) ? 0 : maybe(turn, 206, -1)));
}
