import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { END_OF_TURN } from '../order.js';
import { statusMove } from '../recipes.js';

const SCREENS = ['safeguard', 'lightScreen', 'reflect'] as const;
const SCREEN_TURNS = 5;

type Screen = (typeof SCREENS)[number];

function raiseScreen(turn: Gen2Turn, screen: Screen): void {
  const { user } = turn;
  if (user.side[screen] > 0) return turn.fail();
  user.side[screen] = SCREEN_TURNS;
  turn.started(user, screen, 'side');
}

function checkSafeguard(turn: Gen2Turn): void {
  if (turn.target.side.safeguard === 0) return;
  turn.fail('safeguard');
  turn.end();
}

export function screens(host: Gen2ModHost): void {
  host.registerEffectCommand('raiseScreen', {
    doc: "Guards the user's side for five turns.",
    operands: [{ name: 'screen', type: SCREENS }],
    run: raiseScreen,
  });
  host.registerEffectCommand('checkSafeguard', {
    doc: 'Ends the move if Safeguard covers the target.',
    run: checkSafeguard,
  });
  host.registerMoveEffect(0x23, statusMove(['raiseScreen', 'lightScreen']), { name: 'lightScreen' });
  host.registerMoveEffect(0x41, statusMove(['raiseScreen', 'reflect']), { name: 'reflect' });
  host.registerMoveEffect(0x7c, statusMove(['raiseScreen', 'safeguard']), { name: 'safeguard' });

  for (const screen of SCREENS) {
    const fade = (turn: Gen2Turn, self: Battler): void => {
      if (--self.side[screen] === 0) turn.ended(self, screen, 'side');
    };
    host.on('endOfTurn', fade, { while: screen, order: END_OF_TURN.screens });
  }
}
