import { expect, test } from 'vitest';
import { dealt, duel, mew, setback } from '../support.js';

test('a frozen Pokémon cannot move, and thaws only between turns', () => {
  const battle = duel(mew('Ice Beam'), mew());
  expect(setback(battle.play('Ice Beam', 'Splash', { effectChance: true }))).toBe('frz');
  expect(setback(battle.play('Splash', 'Splash', { thaw: true }))).toBe('frz');
  expect(battle.p2.status).toBe('');
});

test('a move that can burn thaws its target', () => {
  const battle = duel(mew('Ember'), mew(), { p2: { status: 'frz' } });
  battle.play('Ember', 'Splash', { effectChance: false });
  expect(battle.p2.status).toBe('');
});

test('Flame Wheel thaws its user', () => {
  const battle = duel(mew('Flame Wheel'), mew(), { p1: { status: 'frz' } });
  expect([dealt(battle, 'Flame Wheel'), battle.p1.status]).toEqual([52, '']);
});
