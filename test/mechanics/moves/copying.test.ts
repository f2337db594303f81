import { expect, test } from 'vitest';
import { dealt, duel, mew, mon } from '../support.js';

test('Transform copies all but HP, gives each move 5 PP, and ends with a switch', () => {
  const battle = duel([mon('Ditto', 'Transform'), mew()], mew('Swords Dance'));
  battle.play('Transform', 'Swords Dance');
  const { species, types, moves, stats, stages } = battle.p2.active;
  expect(battle.p1).toMatchObject({ hp: 299, active: { species, types, moves, stats, stages, pp: [5, 5] } });
  battle.play('switch 2', 'Splash');
  battle.play('switch 1', 'Splash');
  expect(battle.p1.active).toMatchObject({ species: 'Ditto', moves: ['Transform', 'Splash'], pp: [15, 61] });
});

test("Mimic becomes the foe's last move, with 5 PP of its own", () => {
  const battle = duel(mew('Mimic'), mew('Surf'), { p2: { lastMove: 'Surf' } });
  battle.play('Mimic', 'Splash');
  expect(dealt(battle, 'Surf')).toBe(81);
  expect(battle.p1).toMatchObject({ pp: [15, 61], active: { pp: [4, 61] } });
});
