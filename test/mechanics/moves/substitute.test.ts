import { expect, test } from 'vitest';
import { duel, mew, setback } from '../support.js';

test('Substitute costs a quarter, and takes hits until it breaks, with none carried over', () => {
  const battle = duel(mew('Substitute'), mew('Strength'));
  battle.play('Substitute', 'Strength');
  expect(battle.p1.active.substitute).toBe(100 - 69);
  battle.play('Splash', 'Strength');
  expect([battle.p1.hp, battle.p1.active.substitute]).toEqual([303, 0]);
});

test('it needs more than a quarter', () => {
  expect(setback(duel(mew('Substitute'), mew(), { p1: { hp: 100 } }).play('Substitute', 'Splash'))).toBe('failed');
});

test.each(['Spore', 'Toxic', 'Thunder Wave', 'Confuse Ray', 'Leech Seed', 'Growl'])('it stops %s', (move) => {
  expect(setback(duel(mew('Substitute'), mew(move)).play('Substitute', move))).toBe('failed');
});
