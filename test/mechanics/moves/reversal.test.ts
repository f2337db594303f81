import { expect, test } from 'vitest';
import { dealt, duel, mew, oddsOf } from '../support.js';

test.each([
  [403, 18],
  [275, 18],
  [274, 35],
  [100, 69],
  [17, 128],
  [16, 170],
])('Flail at %i HP deals %i, by the length of the HP bar', (hp, damage) => {
  expect(dealt(duel(mew('Flail'), mew(), { p1: { hp } }), 'Flail')).toBe(damage);
});

test('it rolls no critical hit', () => {
  expect(oddsOf(duel(mew('Flail'), mew()), 'critical')).toBeUndefined();
});
