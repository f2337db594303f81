import { expect, test } from 'vitest';
import { damages, duel, mew } from '../support.js';

test.each([
  ['Counter', 'Strength', [69, 138]],
  ['Counter', 'Surf', [81]],
  ['Mirror Coat', 'Surf', [81, 162]],
  ['Mirror Coat', 'Strength', [69]],
  ['Counter', 'Hidden Power', [120, 240]],
])('%s goes last, and against %s the damage is %j', (move, attack, expected) => {
  expect(damages(duel(mew(move), mew(attack)).play(move, attack))).toEqual(expected);
});

test('Counter returns a one-hit knock-out that missed', () => {
  const battle = duel(mew('Counter'), mew('Horn Drill'));
  expect(damages(battle.play('Counter', 'Horn Drill', { accuracy: false }))).toEqual([403]);
});
