import { expect, test } from 'vitest';
import { damages, duel, mew, mon, oddsOf, setback } from '../support.js';

test("Protect goes first, and stops the foe's move for that turn", () => {
  const battle = duel(mon('Snorlax', 'Protect'), mew('Seismic Toss'));
  expect(setback(battle.play('Protect', 'Seismic Toss'))).toBe('protect');
  expect(damages(battle.play('Splash', 'Seismic Toss'))).toEqual([100]);
});

test('its odds halve with each guard in a row, and another move restores them', () => {
  const battle = duel(mew('Protect', 'Endure', 'Detect'), mew());
  const oddsAfter = (move) => battle.play(move, 'Splash') && oddsOf(battle, 'protect');
  expect(['Protect', 'Endure', 'Detect', 'Splash'].map(oddsAfter)).toEqual([127, 63, 31, 255]);
});

test('it fails behind a substitute, or when the foe has switched', () => {
  expect(setback(duel(mew('Protect'), mew(), { p1: { substitute: 1 } }).play('Protect', 'Splash'))).toBe('failed');
  expect(setback(duel(mew('Protect'), [mew(), mew()]).play('Protect', 'switch 2'))).toBe('failed');
});

test('Endure leaves 1 HP', () => {
  expect(damages(duel(mew('Endure'), mew('Pound'), { p1: { hp: 10 } }).play('Endure', 'Pound'))).toEqual([9]);
});
