import { expect, test } from 'vitest';
import { dealt, duel, mew, mon } from '../support.js';

test('Present takes type numbers for its figures', () => {
  // The level is the target's type, Psychic (24), so 42 becomes 11. Attack is the matchup, 10. Defense is the user's type.
  expect(dealt(duel(mew('Present'), mew()), 'Present', { present: 120 })).toBe((11 * 120 * 10) / 24 / 50 + 2);
  expect(dealt(duel(mew('Present'), mew(), { without: 'presentDamage' }), 'Present', { present: 120 })).toBe(102);
});

test('for a Normal user the Defense is 1', () => {
  expect(dealt(duel(mon('Chansey', 'Present'), mew()), 'Present', { present: 40 })).toBe(
    ((11 * 40 * 10) / 50 + 2) * 1.5,
  );
});

test('it may heal the target by a quarter instead', () => {
  expect(dealt(duel(mew('Present'), mew(), { p2: { hp: 1 } }), 'Present', { present: 0 })).toBe(-100);
});
