import { expect, test } from 'vitest';
import { duel, mew, oddsOf, setback } from '../support.js';

test('a miss deals no damage, and still costs a PP', () => {
  const battle = duel(mew('Slam'), mew());
  expect(setback(battle.play('Slam', 'Splash', { accuracy: false }))).toBe('missed');
  expect([battle.p2.hp, battle.p1.pp[0]]).toEqual([403, 31]);
});

test('a move of 100% is not rolled', () => {
  expect(oddsOf(duel(mew('Pound'), mew()), 'accuracy')).toBeUndefined();
});

test('accuracy and evasion stages apply one after the other, each rounded down', () => {
  const battle = duel(mew('Pound'), mew(), { p1: { stages: { accuracy: -1 } }, p2: { stages: { evasion: 1 } } });
  // 255 × 75% is 191, and 191 × 75% is 143.
  expect(oddsOf(battle, 'accuracy')).toBe(143);
});

test('Swift ignores evasion', () => {
  expect(oddsOf(duel(mew('Swift'), mew(), { p2: { stages: { evasion: 6 } } }), 'accuracy')).toBeUndefined();
});
