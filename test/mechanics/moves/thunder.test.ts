import { expect, test } from 'vitest';
import { damages, duel, mew, oddsOf } from '../support.js';

test.each([
  ['', 178],
  ['sun', 128],
  ['rain', undefined],
])("Thunder's accuracy in weather %j is %o", (weather, odds) => {
  expect(oddsOf(duel(mew('Thunder'), mew(), { weather }), 'accuracy')).toBe(odds);
});

test('it reaches a flying target', () => {
  expect(damages(duel(mew('Thunder'), mew('Fly'), { p2: { hiding: 'flying' } }).play('Thunder', 'Fly'))[0]).toBe(102);
});
