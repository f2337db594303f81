import { expect, test } from 'vitest';
import { dealt, duel, mew, mon, setback } from '../support.js';

test.each([
  ['Sonic Boom', 20],
  ['Dragon Rage', 40],
  ['Seismic Toss', 100],
  ['Night Shade', 100],
  ['Super Fang', 201],
  ['Psywave', 77, { psywave: 77 }],
])('%s deals %i, whatever the weakness or resistance', (move, damage, rolls?) => {
  expect(dealt(duel(mew(move), mew()), move, rolls)).toBe(damage);
});

test('an immunity still counts', () => {
  expect(setback(duel(mew('Night Shade'), mon('Snorlax')).play('Night Shade', 'Splash'))).toBe('immune');
});
