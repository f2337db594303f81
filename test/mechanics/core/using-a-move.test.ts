import { expect, test } from 'vitest';
import { damages, duel, mew, mon } from '../support.js';

test('a PP Up adds a fifth, but at most 7, so three on a 40-PP move give 61', () => {
  expect(duel(mew('Growl', 'Pound', 'Surf', 'Blizzard'), mew()).p1.pp).toEqual([61, 56, 24, 8]);
});

test('with no PP left it must Struggle, which has no type and recoils', () => {
  const battle = duel(mew(), mon('Misdreavus'), { p1: { pp: [0] } });
  // Misdreavus's Defense of 218 counts as 54: 42 × 50 × 74 / 54 / 50 + 2.
  expect(damages(battle.play('Struggle', 'Splash'))).toEqual([59, 14]);
});
