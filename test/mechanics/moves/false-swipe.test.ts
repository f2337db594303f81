import { expect, test } from 'vitest';
import { dealt, duel, mew } from '../support.js';

test('False Swipe leaves 1 HP', () => {
  const battle = duel(mew('False Swipe'), mew(), { p2: { hp: 50 } });
  expect([1, 2, 3].map(() => dealt(battle, 'False Swipe'))).toEqual([35, 14, 0]);
});
