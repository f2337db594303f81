import { expect, test } from 'vitest';
import { duel, mew, mon, oddsOf, setback } from '../support.js';

test('paralysis quarters Speed', () => {
  const battle = duel(mew('Thunder Wave'), mew());
  battle.play('Thunder Wave', 'Splash');
  expect(battle.p2).toMatchObject({ status: 'par', active: { stats: { speed: 74 } } });
});

test('full paralysis is 63 in 256, and costs no PP', () => {
  const battle = duel(mew(), mew(), { p1: { status: 'par' } });
  expect(oddsOf(battle, 'paralysis')).toBe(63);
  expect([setback(battle.play('Splash', 'Splash', { paralysis: true })), battle.p1.pp]).toEqual(['par', [61]]);
});

test('Thunder Wave does not affect a Ground type', () => {
  expect(setback(duel(mew('Thunder Wave'), mon('Golem')).play('Thunder Wave', 'Splash'))).toBe('immune');
});
