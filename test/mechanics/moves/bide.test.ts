import { expect, test } from 'vitest';
import { canSwitch, dealt, duel, mew } from '../support.js';

test('Bide returns twice the damage taken, for one PP', () => {
  const battle = duel(mew('Bide'), mew('Pound'));
  battle.play('Bide', 'Pound', { bideTurns: 2 });
  battle.play('Bide', 'Pound');
  expect([dealt(battle, 'Bide'), battle.p1.pp[0]]).toEqual([2 * (35 + 35), 15]);
});

test('its user may still switch', () => {
  const battle = duel([mew('Bide'), mew()], mew());
  battle.play('Bide', 'Splash');
  expect(canSwitch(battle, 0)).toBe(true);
});
