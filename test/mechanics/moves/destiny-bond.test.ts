import { expect, test } from 'vitest';
import { duel, mew } from '../support.js';

const bonded = () => duel(mew('Destiny Bond'), mew('Pound'), { p1: { hp: 1 } });

test('Destiny Bond takes the attacker down too', () => {
  const battle = bonded();
  battle.play('Destiny Bond', 'Pound');
  expect(battle.snapshot().result).toBe('tie');
});

test('it is over by the next turn', () => {
  const battle = bonded();
  battle.play('Destiny Bond', 'Splash');
  battle.play('Splash', 'Pound');
  expect(battle.snapshot().result).toBe('p2');
});
