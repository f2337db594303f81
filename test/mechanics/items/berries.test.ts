import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { dealt, duel, holding, mew } from '../support.js';

test.each([
  ['Berry', 10],
  ['Berry Juice', 20],
  ['Gold Berry', 30],
])('%s restores %i HP once its holder is under half', (item, amount) => {
  const battle = duel(mew('Pound'), holding(item, mew()), { p2: { hp: 237 } });
  expect(dealt(battle, 'Pound')).toBe(35);
  expect(dealt(battle, 'Pound')).toBe(35 - amount);
  expect(battle.p2.item).toBeNull();
});

test.each([
  ['PSN Cure Berry', 'Toxic'],
  ['PRZ Cure Berry', 'Thunder Wave'],
  ['Mint Berry', 'Spore'],
  ['Burnt Berry', 'Ice Beam', { effectChance: true }],
  ['Ice Berry', 'Ember', { effectChance: true }],
  ['Bitter Berry', 'Confuse Ray'],
  ['Miracle Berry', 'Spore'],
])('%s undoes %s in time for its holder to move', (item, move, rolls?) => {
  const battle = duel(mew(move), holding(item, mew()));
  expect(movesUsed(battle.play(move, 'Splash', rolls))).toEqual([move, 'Splash']);
  expect(battle.p2).toMatchObject({ item: null, status: '', active: { confusion: false } });
});

test('Mystery Berry restores 5 PP to a move that has run out', () => {
  const battle = duel(holding('Mystery Berry', mew('Pound')), mew(), { p1: { pp: [1, 61] } });
  battle.play('Pound', 'Splash');
  expect(battle.p1).toMatchObject({ item: null, pp: [5, 61], active: { pp: [5, 61] } });
});
