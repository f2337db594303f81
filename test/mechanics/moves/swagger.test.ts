import { expect, test } from 'vitest';
import { damages, duel, mew } from '../support.js';

test("Swagger raises the target's Attack two stages, and confuses it", () => {
  const battle = duel(mew('Swagger'), mew());
  // 42 × 40 × 149 / 74 / 50 + 2.
  expect(damages(battle.play('Swagger', 'Splash', { confusion: true }))).toEqual([69]);
});

test('it does not confuse a target whose Attack can rise no further', () => {
  const battle = duel(mew('Swagger'), mew(), { p2: { stages: { attack: 6 } } });
  battle.play('Swagger', 'Splash');
  expect(battle.p2.active.confusion).toBe(false);
});
