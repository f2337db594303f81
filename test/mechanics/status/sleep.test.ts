import { expect, test } from 'vitest';
import { damages, duel, mew, setback } from '../support.js';

test.each([1, 6])('a Pokémon put to sleep loses at least one turn: here %i, and it moves as it wakes', (sleepTurns) => {
  const battle = duel(mew('Spore'), mew('Pound'));
  expect(setback(battle.play('Spore', 'Pound', { sleepTurns }))).toBe('slp');
  for (let lost = 1; lost < sleepTurns; lost++) expect(setback(battle.play('Splash', 'Pound'))).toBe('slp');
  expect(damages(battle.play('Splash', 'Pound'))).toEqual([35]);
});

test('the counter waits on the bench', () => {
  const battle = duel([mew(), mew()], mew(), { p1: { sleepTurns: 4 } });
  battle.play('switch 2', 'Splash');
  battle.play('switch 1', 'Splash');
  expect(battle.p1.sleepTurns).toBe(4);
});
