import { expect, test } from 'vitest';
import { dealt, duel, mew } from '../support.js';

test('the roll gives from 217 to 255 parts in 255', () => {
  const battle = duel(mew('Pound'), mew());
  expect([255, 254, 217].map((damage) => dealt(battle, 'Pound', { damage }))).toEqual([35, 34, 29]);
});

test('a critical hit doubles the damage before the last 2 is added', () => {
  expect(dealt(duel(mew('Pound'), mew()), 'Pound', { critical: true })).toBe(33 * 2 + 2);
});

test('a critical hit ignores a burn, a screen and stages that favour the target', () => {
  const battle = duel(mew('Pound'), mew(), { p1: { status: 'brn' }, p2: { reflect: 5, stages: { defense: 2 } } });
  expect(dealt(battle, 'Pound', { critical: true })).toBe(68);
});

test('a critical hit keeps stages that favour the attacker', () => {
  const battle = duel(mew('Pound'), mew(), { p1: { stages: { attack: 2 } } });
  // 42 × 40 × 149 / 74 / 50 is 67.
  expect(dealt(battle, 'Pound', { critical: true })).toBe(67 * 2 + 2);
});

test("a move's type decides whether it is physical or special", () => {
  const battle = duel(mew('Fire Punch', 'Pound'), mew(), { p1: { stages: { attack: 2 } } });
  expect([dealt(battle, 'Fire Punch'), dealt(battle, 'Pound')]).toEqual([65, 69]);
});
