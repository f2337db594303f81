import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { duel, mew, mon } from '../support.js';

test('Quick Attack goes before a faster foe', () => {
  const battle = duel(mon('Snorlax', 'Quick Attack', 'Pound'), mew());
  expect(movesUsed(battle.play('Pound', 'Splash'))).toEqual(['Splash', 'Pound']);
  expect(movesUsed(battle.play('Quick Attack', 'Splash'))).toEqual(['Quick Attack', 'Splash']);
});

test('equal speeds are settled by a roll', () => {
  const battle = duel(mew('Pound'), mew());
  expect(movesUsed(battle.play('Pound', 'Splash', { speedTie: false }))).toEqual(['Splash', 'Pound']);
});

test('a missed Jump Kick costs an eighth of the damage that it would have dealt', () => {
  const battle = duel(mew('Jump Kick'), mew());
  battle.play('Jump Kick', 'Splash', { accuracy: false });
  expect([battle.p1.hp, battle.p2.hp]).toEqual([403 - Math.floor(30 / 8), 403]);
});
