import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { damages, duel, mew, mon, setback } from '../support.js';

test('Spikes takes an eighth from whoever comes in, unless it is Flying', () => {
  const battle = duel(mew('Spikes'), [mew(), mon('Pidgeot')]);
  battle.play('Spikes', 'Splash');
  expect(damages(battle.play('Splash', 'switch 2'))).toEqual([]);
  expect(damages(battle.play('Splash', 'switch 1'))).toEqual([50]);
});

test('Spikes lands under a flying foe', () => {
  const battle = duel(mew('Spikes'), mon('Pidgeot', 'Fly'));
  battle.play('Splash', 'Fly');
  expect(battle.p2.active.hiding).toBe('flying');
  expect(movesUsed(battle.play('Spikes', 'Fly'))).toEqual(['Spikes', 'Fly']);
  expect(battle.p2.spikes).toBe(true);
});

test('there is only one layer', () => {
  expect(setback(duel(mew('Spikes'), mew(), { p2: { spikes: true } }).play('Spikes', 'Splash'))).toBe('failed');
});
