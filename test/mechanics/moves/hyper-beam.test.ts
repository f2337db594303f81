import { expect, test } from 'vitest';
import { canSwitch, dealt, duel, mew, setback } from '../support.js';

test('a hit costs the next turn, even after a knock-out', () => {
  const battle = duel([mew('Hyper Beam'), mew()], [mew(), mew()], { p2: { hp: 1 } });
  battle.play('Hyper Beam', 'Splash');
  battle.play('pass', 'switch 2');
  expect(canSwitch(battle, 0)).toBe(false);
  expect(setback(battle.play('forced', 'Splash'))).toBe('recharge');
});

test('a miss does not', () => {
  const battle = duel(mew('Hyper Beam'), mew());
  expect([false, true].map((accuracy) => dealt(battle, 'Hyper Beam', { accuracy }))).toEqual([0, 128]);
});
