import { expect, test } from 'vitest';
import { dealt, duel, mew } from '../support.js';

test('Snore works only in sleep', () => {
  const battle = duel(mew('Snore'), mew(), { p1: { sleepTurns: 2 } });
  expect([dealt(battle, 'Snore'), dealt(battle, 'Snore')]).toEqual([35, 0]);
});
