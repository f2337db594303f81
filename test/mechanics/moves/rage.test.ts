import { expect, test } from 'vitest';
import { damages, dealt, duel, mew } from '../support.js';

test('Rage adds its damage again for each hit taken, until another move is chosen', () => {
  const battle = duel(mew('Rage'), mew('Pound'));
  expect([1, 2, 3].map(() => damages(battle.play('Rage', 'Pound'))[0])).toEqual([18, 36, 54]);
  battle.play('Splash', 'Splash');
  expect(dealt(battle, 'Rage')).toBe(18);
});
