import { expect, test } from 'vitest';
import { dealt, duel, mew, setback } from '../support.js';

test('Reflect doubles Defense for five turns', () => {
  const battle = duel(mew('Pound'), mew('Reflect'));
  battle.play('Splash', 'Reflect');
  // 42 × 40 × 74 / 149 / 50 + 2.
  expect([2, 3, 4, 5, 6].map(() => dealt(battle, 'Pound'))).toEqual([18, 18, 18, 18, 35]);
});

test('Light Screen stops only special moves', () => {
  const battle = duel(mew('Water Gun', 'Pound'), mew('Light Screen'));
  battle.play('Splash', 'Light Screen');
  expect([dealt(battle, 'Water Gun'), dealt(battle, 'Pound')]).toEqual([18, 35]);
});

test('Safeguard stops a status, as a main effect or a side effect', () => {
  const battle = duel(mew('Spore', 'Body Slam'), mew('Safeguard'));
  battle.play('Splash', 'Safeguard');
  expect(setback(battle.play('Spore', 'Splash'))).toBe('safeguard');
  battle.play('Body Slam', 'Splash', { effectChance: true });
  expect(battle.p2.status).toBe('');
});
