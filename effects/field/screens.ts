import type { Battler, Gen2ModHost, Gen2Turn, Side } from 'gen2vm';
import { END_OF_TURN } from '../order.js';
import { statusMove } from '../recipes.js';

const SCREEN_TURNS = 5;

/** Each screen's count of turns. Spelt out, since V8 takes a slow path to an accessor whose name is computed. */
const SCREENS = {
  safeguard: { get: (side: Side) => side.safeguard, set: (side: Side, turns: number) => (side.safeguard = turns) },
  lightScreen: {
    get: (side: Side) => side.lightScreen,
    set: (side: Side, turns: number) => (side.lightScreen = turns),
  },
  reflect: { get: (side: Side) => side.reflect, set: (side: Side, turns: number) => (side.reflect = turns) },
};

function raiseScreen(turn: Gen2Turn, screen: keyof typeof SCREENS): void {
  const { user } = turn;
  const count = SCREENS[screen];
  if (count.get(user.side) > 0) return turn.fail();
  count.set(user.side, SCREEN_TURNS);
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
    operands: [{ name: 'screen', type: Object.keys(SCREENS) }],
    run: raiseScreen,
  });
  host.registerEffectCommand('checkSafeguard', {
    doc: 'Ends the move if Safeguard covers the target.',
    run: checkSafeguard,
  });
  host.registerMoveEffect(0x23, statusMove(['raiseScreen', 'lightScreen']), { name: 'lightScreen' });
  host.registerMoveEffect(0x41, statusMove(['raiseScreen', 'reflect']), { name: 'reflect' });
  host.registerMoveEffect(0x7c, statusMove(['raiseScreen', 'safeguard']), { name: 'safeguard' });

  for (const [screen, count] of Object.entries(SCREENS)) {
    const fade = (turn: Gen2Turn, self: Battler): void => {
      if (count.set(self.side, count.get(self.side) - 1) === 0) turn.ended(self, screen, 'side');
    };
    host.on('endOfTurn', fade, { while: screen, order: END_OF_TURN.screens });
  }
}
