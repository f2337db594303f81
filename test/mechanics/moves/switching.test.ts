import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { duel, mew, setback } from '../support.js';

test('a switch comes before any move, and clears stages and conditions', () => {
  const battle = duel([mew(), mew()], mew('Quick Attack'), { p1: { stages: { defense: 2 }, leechSeed: true } });
  battle.play('switch 2', 'Quick Attack');
  expect(battle.p1.party.map(({ hp }) => hp)).toEqual([403, 403 - 35]);
});

test("Baton Pass pauses the turn, and hands on stages and a substitute before the foe's move", () => {
  const battle = duel([mew('Baton Pass'), mew()], mew('Pound'), { p1: { stages: { attack: 2 }, substitute: 100 } });
  expect(movesUsed(battle.play('Baton Pass', 'Pound'))).toEqual(['Baton Pass']);
  battle.play('switch 2', 'pass');
  expect(battle.p1.active).toMatchObject({ slot: 1, stats: { attack: 596 }, substitute: 100 - 35 });
});

test('Roar goes last, and drags out a Pokémon at random', () => {
  const battle = duel(mew('Roar'), [mew(), mew(), mew()]);
  expect(movesUsed(battle.play('Roar', 'Splash', { forceSwitch: 3 }))).toEqual(['Splash', 'Roar']);
  expect(battle.p2.active.slot).toBe(2);
});

test.each(['Baton Pass', 'Roar'])('%s fails with nobody to come in', (move) => {
  expect(setback(duel(mew(move), mew()).play(move, 'Splash'))).toBe('failed');
});
