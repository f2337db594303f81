import { expect, test } from 'vitest';
import { damages, dealt, duel, mew } from '../support.js';

test('a burn halves Attack, and takes an eighth after its bearer acts', () => {
  const battle = duel(mew('Pound'), mew(), { p1: { status: 'brn' } });
  expect(damages(battle.play('Pound', 'Splash'))).toEqual([18, 50]);
});

test('a knock-out spares its maker that turn', () => {
  const battle = duel(mew('Pound'), [mew(), mew()], { p1: { status: 'psn' }, p2: { hp: 1 } });
  battle.play('Pound', 'Splash');
  battle.play('pass', 'switch 2');
  expect(battle.p1.hp).toBe(403);
});

test('Toxic takes a sixteenth more each turn', () => {
  const battle = duel(mew('Toxic'), mew());
  expect(['Toxic', 'Splash', 'Splash'].map((move) => dealt(battle, move))).toEqual([25, 50, 75]);
});

test('a switch makes it plain poison', () => {
  const battle = duel(mew('Toxic'), [mew(), mew()]);
  battle.play('Toxic', 'Splash');
  battle.play('Splash', 'switch 2');
  expect([damages(battle.play('Splash', 'switch 1')), battle.p2.status]).toEqual([[50], 'psn']);
});

test('the Toxic counter survives Heal Bell, and drives a later plain poison', () => {
  const battle = duel(mew('Toxic', 'Poison Powder'), mew('Heal Bell'));
  battle.play('Toxic', 'Splash');
  battle.play('Splash', 'Splash');
  battle.play('Splash', 'Heal Bell');
  expect(battle.p2.status).toBe('');
  expect(dealt(battle, 'Poison Powder')).toBe(3 * 25);
});
