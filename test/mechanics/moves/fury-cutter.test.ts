import { expect, test } from 'vitest';
import { dealt, duel, mew } from '../support.js';

test('Fury Cutter doubles with each hit, until a miss or another move', () => {
  const battle = duel(mew('Fury Cutter'), mew());
  const cut = (accuracy) => dealt(battle, 'Fury Cutter', { accuracy });
  expect([true, true, true, false, true, true].map(cut)).toEqual([20, 40, 80, 0, 20, 40]);
  battle.play('Splash', 'Splash');
  expect(cut(true)).toBe(20);
});
