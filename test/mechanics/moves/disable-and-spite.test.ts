import { expect, test } from 'vitest';
import { duel, mew, setback } from '../support.js';

const afterPound = (move) => duel(mew(move), mew('Pound'), { p2: { lastMove: 'Pound' } });

test("Disable stops the target's last move, and takes it off the menu until it ends", () => {
  const battle = afterPound('Disable');
  expect(setback(battle.play('Disable', 'Pound', { disableTurns: 2 }))).toBe('disable');
  expect(battle.battle.choices(1)).toEqual([1]);
  battle.play('Splash', 'Splash');
  expect(battle.battle.choices(1)).toEqual([0, 1]);
});

test("Spite takes PP from the target's last move", () => {
  const battle = afterPound('Spite');
  battle.play('Spite', 'Splash', { spite: 4 });
  expect(battle.p2.pp[0]).toBe(56 - 4);
});
