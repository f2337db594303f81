import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { duel, mew } from '../support.js';

test('Encore makes the target repeat its last move, from this very turn', () => {
  const battle = duel(mew('Encore'), mew('Pound'), { p2: { lastMove: 'Pound' } });
  expect(movesUsed(battle.play('Encore', 'Splash', { encoreTurns: 3 }))).toEqual(['Encore', 'Pound']);
  expect(movesUsed(battle.play('Splash', 'forced'))).toEqual(['Splash', 'Pound']);
  battle.play('Splash', 'forced');
  expect(battle.battle.choices(1)).toEqual([0, 1]);
});

test("it ends with the move's PP", () => {
  const battle = duel(mew('Encore'), mew('Pound'), { p2: { lastMove: 'Pound', pp: [1, 61] } });
  battle.play('Encore', 'Splash', { encoreTurns: 6 });
  expect(battle.p2.active.encoreTurns).toBe(0);
});

test("when Mimic's slot pays for the encore, the Pokémon keeps that PP for when it next comes in", () => {
  const battle = duel(mew('Pound', 'Mimic'), mew('Splash'), {
    p1: { lastMove: 'Pound', encoreTurns: 3, selectedSlot: 1 },
  });
  battle.play('forced', 'Splash');
  const { active, party } = battle.snapshot().sides[0];
  expect([active.pp[1], party[0].pp[1]]).toEqual([15, 16]);
});
