import { expect, test } from 'vitest';
import { dealt, duel, mew, mon, setback } from '../support.js';

test('the same-type bonus adds a half, before the chart', () => {
  expect(dealt(duel(mew('Psychic'), mew()), 'Psychic')).toBe(Math.floor((77 + 38) / 2));
});

test('a weakness doubles the damage, and an immunity stops the move', () => {
  expect(dealt(duel(mew('Bite'), mew()), 'Bite')).toBe(52 * 2);
  expect(setback(duel(mew('Pound'), mon('Gengar')).play('Pound', 'Splash'))).toBe('immune');
});

test('each matchup is rounded in turn, so a half and then a double lose an odd point', () => {
  // 42 × 50 × 74 / 94 / 50 + 2 is 35: Flying makes it 17, and Steel 34.
  expect(dealt(duel(mew('Karate Chop'), mon('Skarmory')), 'Karate Chop')).toBe(34);
});
