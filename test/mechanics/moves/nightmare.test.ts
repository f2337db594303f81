import { expect, test } from 'vitest';
import { dealt, duel, mew, setback } from '../support.js';

test('Nightmare takes a quarter each turn until the target wakes', () => {
  const battle = duel(mew('Nightmare'), mew(), { p2: { sleepTurns: 3 } });
  expect(['Nightmare', 'Splash', 'Splash'].map((move) => dealt(battle, move))).toEqual([100, 100, 0]);
  expect(setback(battle.play('Nightmare', 'Splash'))).toBe('failed');
});
