import { expect, test } from 'vitest';
import { duel, mew, mon, setback } from '../support.js';

test('a flinch costs the turn of a target that has yet to move', () => {
  const battle = duel(mew('Headbutt'), mew());
  expect(setback(battle.play('Headbutt', 'Splash', { effectChance: true }))).toBe('flinch');
});

test('it does not carry over to the next turn', () => {
  const battle = duel(mon('Snorlax', 'Headbutt'), mew());
  battle.play('Headbutt', 'Splash', { effectChance: true });
  expect(setback(battle.play('Splash', 'Splash'))).toBeUndefined();
});
