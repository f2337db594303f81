import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { dealt, duel, mew, mon } from '../support.js';

test("Self-Destruct halves the target's Defense, and its user faints", () => {
  const battle = duel(mew('Self-Destruct'), mew());
  // 42 × 200 × 74 / 37 / 50 + 2.
  expect([dealt(battle, 'Self-Destruct'), battle.p1.hp]).toEqual([338, 0]);
});

test('its user faints after a miss too, and the foe then loses its move', () => {
  const battle = duel([mew('Explosion'), mew()], mon('Misdreavus'));
  expect(movesUsed([...battle.play('Explosion', 'Splash'), ...battle.play('switch 2', 'pass')])).toEqual(['Explosion']);
});

test('when both sides are left with nobody, it is a tie', () => {
  const battle = duel(mew('Explosion'), mew());
  battle.play('Explosion', 'Splash');
  expect(battle.snapshot().result).toBe('tie');
});
