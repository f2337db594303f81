import { expect, test } from 'vitest';
import { duel, mew, oddsOf } from '../support.js';

test('a side effect happens on its roll', () => {
  const battle = duel(mew('Body Slam'), mew());
  battle.play('Body Slam', 'Splash', { effectChance: false });
  expect(battle.p2.status).toBe('');
  battle.play('Body Slam', 'Splash', { effectChance: true });
  expect(battle.p2.status).toBe('par');
});

test('a side effect of 100% fails once in 256', () => {
  expect(oddsOf(duel(mew('Zap Cannon'), mew()), 'effectChance')).toBe(255);
  expect(oddsOf(duel(mew('Zap Cannon'), mew(), { without: 'sureEffectMiss' }), 'effectChance')).toBeUndefined();
});
