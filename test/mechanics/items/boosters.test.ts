import { expect, test } from 'vitest';
import { damages, dealt, duel, holding, mew, mon, oddsOf } from '../support.js';

test.each([
  ['Pink Bow', 'Pound', 38],
  ['Poison Barb', 'Acid', 38],
  ['Charcoal', 'Pound', 35],
  ['Dragon Scale', 'Twister', 38],
  ['Dragon Fang', 'Twister', 35],
])('a type item adds a tenth to its own type: with %s, %s deals %i', (item, move, damage) => {
  expect(dealt(duel(holding(item, mew(move)), mew()), move)).toBe(damage);
});

const marowak = holding('Thick Club', mon('Marowak', 'Strength'));

test("Thick Club doubles Marowak's Attack, and nobody else's", () => {
  // 258 × 2 counts as 129: 42 × 80 × 129 / 74 / 50 + 2.
  expect(dealt(duel(marowak, mew()), 'Strength')).toBe(119);
  expect(dealt(duel(holding('Thick Club', mew('Strength')), mew()), 'Strength')).toBe(69);
});

test("Thick Club Marowak's Attack wraps at 1,024", () => {
  const p1 = { stages: { attack: 2 } };
  // 1,032 quartered is 258, of which a byte keeps 2. The fix holds it to 999, which counts as 249.
  expect(dealt(duel(marowak, mew(), { p1 }), 'Strength')).toBe(3);
  expect(dealt(duel(marowak, mew(), { p1, without: 'statWrap' }), 'Strength')).toBe(228);
});

test("Light Ball doubles Pikachu's Special Attack", () => {
  // 198 × 2 counts as 99: 42 × 95 × 99 / 74 / 50 + 2.
  expect(dealt(duel(holding('Light Ball', mon('Pikachu', 'Surf')), mew()), 'Surf')).toBe(108);
});

test("Metal Powder adds a half to Ditto's Defense, and still works after Transform", () => {
  const battle = duel(mew('Strength'), holding('Metal Powder', mon('Ditto', 'Transform')));
  // Its own 48 becomes 72, and then Mew's 74 becomes 111.
  expect(damages(battle.play('Strength', 'Transform'))).toEqual([71]);
  expect(dealt(battle, 'Strength')).toBe(46);
});

test.each([
  ['Scope Lens', 'Mew', 32],
  ['Lucky Punch', 'Chansey', 64],
  ['Stick', "Farfetch'd", 64],
  ['Stick', 'Mew', 17],
])('%s gives %s a critical hit %i times in 256', (item, species, odds) => {
  expect(oddsOf(duel(holding(item, mon(species, 'Pound')), mew()), 'critical')).toBe(odds);
});

test('Bright Powder takes 20 from the accuracy byte', () => {
  expect(oddsOf(duel(mew('Pound'), holding('Bright Powder', mew())), 'accuracy')).toBe(235);
});
