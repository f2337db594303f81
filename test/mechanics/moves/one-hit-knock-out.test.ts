import { expect, test } from 'vitest';
import { dealt, duel, mew, oddsOf } from '../support.js';

test('it takes all the HP', () => {
  expect(dealt(duel(mew('Horn Drill'), mew()), 'Horn Drill', { accuracy: true })).toBe(403);
});

test("each level of the user's lead adds 2 to its accuracy of 76", () => {
  expect(oddsOf(duel(mew('Horn Drill'), { ...mew(), level: 90 }), 'accuracy')).toBe(96);
});

test('it cannot hit a higher level', () => {
  expect(dealt(duel({ ...mew('Horn Drill'), level: 99 }, mew()), 'Horn Drill')).toBe(0);
});
