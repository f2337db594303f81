import { expect, test } from 'vitest';
import { duel, holding, mew } from '../support.js';

function itemsAfterThief(own, theirs) {
  const battle = duel(holding(own, mew('Thief')), holding(theirs, mew()));
  battle.play('Thief', 'Splash', { effectChance: true });
  return [battle.p1.item, battle.p2.item];
}

test('Thief takes an item, unless its user holds one', () => {
  expect(itemsAfterThief(undefined, 'Leftovers')).toEqual(['Leftovers', null]);
  expect(itemsAfterThief('Nugget', 'Leftovers')).toEqual(['Nugget', 'Leftovers']);
});

// prettier-ignore
test.each([
  'Flower Mail', 'Surf Mail', 'Litebluemail', 'Portraitmail', 'Lovely Mail',
  'Eon Mail', 'Morph Mail', 'Bluesky Mail', 'Music Mail', 'Mirage Mail',
])('it cannot take %s', (mail) => {
  expect(itemsAfterThief(undefined, mail)).toEqual([null, mail]);
});
