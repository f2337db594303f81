import { expect, test } from 'vitest';
import { movesUsed } from '../../support/game.js';
import { duel, holding, mew, mon, oddsOf, setback } from '../support.js';

test('Quick Claw puts its holder first, but not past a higher priority', () => {
  const battle = duel(mew('Pound', 'Quick Attack'), holding('Quick Claw', mon('Snorlax')));
  expect(movesUsed(battle.play('Pound', 'Splash', { quickClaw: true }))).toEqual(['Splash', 'Pound']);
  expect(oddsOf(duel(mew('Quick Attack'), holding('Quick Claw', mew())), 'quickClaw')).toBeUndefined();
});

test('Focus Band leaves 1 HP, and is kept', () => {
  const battle = duel(mew('Pound'), holding('Focus Band', mew()), { p2: { hp: 10 } });
  battle.play('Pound', 'Splash', { focusBand: true });
  expect(battle.p2).toMatchObject({ hp: 1, item: 'Focus Band' });
});

test("King's Rock adds a flinch to a plain hit, but not to one with a side effect", () => {
  const battle = duel(holding("King's Rock", mew('Body Slam', 'Pound')), mew());
  expect(oddsOf(battle, 'kingsRock')).toBeUndefined();
  expect(setback(battle.play('Pound', 'Splash', { kingsRock: true }))).toBe('flinch');
});
