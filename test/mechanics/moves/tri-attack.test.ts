import { expect, test } from 'vitest';
import { duel, mew, mon } from '../support.js';

test.each([
  [0, 'par'],
  [1, 'frz'],
  [2, 'brn'],
])('on a roll of %i Tri Attack gives %s, even to a Fire type', (triAttack, status) => {
  const battle = duel(mew('Tri Attack'), mon('Charizard'));
  battle.play('Tri Attack', 'Splash', { effectChance: true, triAttack });
  expect(battle.p2.status).toBe(status);
});
