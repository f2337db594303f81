import { expect, test } from 'vitest';
import { dealt, duel, mew, mon, setback } from '../support.js';

test('Leech Seed moves an eighth of the HP to the foe each turn', () => {
  const battle = duel(mew('Leech Seed'), mew(), { p1: { hp: 1 } });
  expect([dealt(battle, 'Leech Seed'), dealt(battle, 'Splash'), battle.p1.hp]).toEqual([50, 50, 101]);
});

test('a Grass type cannot be seeded', () => {
  expect(setback(duel(mew('Leech Seed'), mon('Venusaur')).play('Leech Seed', 'Splash'))).toBe('immune');
});
