import { expect, test } from 'vitest';
import { dealt, duel, mew } from '../support.js';

test.each([
  ['Return', 255, 87],
  ['Return', 3, 2],
  ['Frustration', 0, 87],
])('%s at happiness %i deals %i', (move, happiness, damage) => {
  expect(dealt(duel({ ...mew(move), happiness }, mew()), move)).toBe(damage);
});

test('Return at happiness 0 does nothing', () => {
  const sullen = { ...mew('Return'), happiness: 0 };
  expect(dealt(duel(sullen, mew()), 'Return')).toBe(0);
  expect(dealt(duel(sullen, mew(), { without: 'zeroHappinessPower' }), 'Return')).toBe(2);
});

test('Hidden Power with the best DVs is Dark, with a power of 70', () => {
  expect(dealt(duel(mew('Hidden Power'), mew()), 'Hidden Power')).toBe(60 * 2);
});

test.each([
  [4, 10],
  [7, 60],
  [10, 128],
])('Magnitude %i deals %i', (magnitude, damage) => {
  expect(dealt(duel(mew('Magnitude'), mew()), 'Magnitude', { magnitude })).toBe(damage);
});
