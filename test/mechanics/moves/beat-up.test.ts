import { expect, test } from 'vitest';
import { damages, duel, holding, mew, mon, oddsOf } from '../support.js';

test('each healthy party member strikes with its base Attack, and no type', () => {
  const battle = duel([mew('Beat Up'), mew(), mon('Machamp')], mew(), { p1: { bench: [{ status: 'psn' }] } });
  // 42 × 10 × 100 / 100 / 50 + 2, and the same with 130.
  expect(damages(battle.play('Beat Up', 'Splash'))).toEqual([10, 12]);
});

const rocky = holding("King's Rock", mew('Beat Up'));

test("from a party of one it never rolls King's Rock", () => {
  expect(oddsOf(duel(rocky, mew()), 'kingsRock')).toBeUndefined();
  expect(oddsOf(duel(rocky, mew(), { without: 'beatUpAlone' }), 'kingsRock')).toBe(30);
});

test("with nobody fit to attack it still rolls King's Rock", () => {
  const p1 = { status: 'psn', bench: [{ hp: 0 }] };
  expect(oddsOf(duel([rocky, mew()], mew(), { p1 }), 'kingsRock')).toBe(30);
  expect(oddsOf(duel([rocky, mew()], mew(), { p1, without: 'beatUpKingsRock' }), 'kingsRock')).toBeUndefined();
});
