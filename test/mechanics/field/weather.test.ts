import { expect, test } from 'vitest';
import { damages, dealt, duel, mew, mon } from '../support.js';

test.each([
  ['Rain Dance', [121, 40]],
  ['Sunny Day', [40, 121]],
])('%s raises one of Water and Fire by half, and halves the other', (move, expected) => {
  const battle = duel(mew(move, 'Surf', 'Flamethrower'), mew());
  battle.play(move, 'Splash');
  expect([dealt(battle, 'Surf'), dealt(battle, 'Flamethrower')]).toEqual(expected);
});

test('a sandstorm takes an eighth on four turns, and spares Rock, Ground and Steel', () => {
  const battle = duel(mon('Skarmory', 'Sandstorm'), mew());
  const turns = ['Sandstorm', 'Splash', 'Splash', 'Splash', 'Splash'];
  expect(turns.map((move) => damages(battle.play(move, 'Splash')))).toEqual([[50], [50], [50], [50], []]);
  expect(battle.snapshot().weather).toBe('');
});
