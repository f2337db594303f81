import { expect, test } from 'vitest';
import { dealt, duel, mew, mon, setback } from '../support.js';

test('Future Sight lands two turns later, with no type', () => {
  const battle = duel(mew('Future Sight'), mew());
  expect(['Future Sight', 'Splash', 'Splash'].map((move) => dealt(battle, move))).toEqual([0, 0, 69]);
});

test('its damage is fixed when it is used, and falls on whoever is out', () => {
  const battle = duel(mew('Future Sight'), [mew(), mon('Umbreon')]);
  battle.play('Future Sight', 'Splash');
  expect(setback(battle.play('Future Sight', 'switch 2'))).toBe('failed');
  expect(dealt(battle, 'Splash')).toBe(69);
});
