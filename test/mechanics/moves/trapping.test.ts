import { expect, test } from 'vitest';
import { canSwitch, dealt, duel, mew } from '../support.js';

test('the shortest Wrap holds the target, and takes a sixteenth on two turns', () => {
  const battle = duel(mew('Wrap'), [mew(), mew()]);
  expect([dealt(battle, 'Wrap', { trapTurns: 3 }), canSwitch(battle, 1)]).toEqual([14 + 25, false]);
  expect([dealt(battle, 'Splash'), dealt(battle, 'Splash'), canSwitch(battle, 1)]).toEqual([25, 0, true]);
});

test('Mean Look holds the target through a Baton Pass, until the trapper switches', () => {
  const battle = duel([mew('Mean Look', 'Baton Pass'), mew()], [mew(), mew()]);
  battle.play('Mean Look', 'Splash');
  battle.play('Baton Pass', 'Splash');
  battle.play('switch 2', 'pass');
  expect(canSwitch(battle, 1)).toBe(false);
  battle.play('switch 1', 'Splash');
  expect(canSwitch(battle, 1)).toBe(true);
});
