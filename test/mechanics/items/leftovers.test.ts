import { expect, test } from 'vitest';
import { duel, holding, mew } from '../support.js';

test('Leftovers restores a sixteenth each turn, up to the maximum', () => {
  const battle = duel(holding('Leftovers', mew()), mew(), { p1: { hp: 360 } });
  battle.play('Splash', 'Splash');
  expect(battle.p1.hp).toBe(385);
  battle.play('Splash', 'Splash');
  expect(battle.p1.hp).toBe(403);
});
