import { expect, test } from 'vitest';
import { dealt, duel, mew, setback } from '../support.js';

test("Conversion takes the type of one of the user's moves", () => {
  const battle = duel(mew('Conversion', 'Surf'), mew());
  battle.play('Conversion', 'Splash', { conversion: 2 });
  expect([battle.p1.active.types, dealt(battle, 'Surf')]).toEqual([['Water', 'Water'], 81 + 40]);
});

test("Conversion 2 takes a type that resists the foe's last move", () => {
  const battle = duel(mew('Conversion 2'), mew('Pound'), { p2: { lastMove: 'Pound' } });
  expect(setback(battle.play('Conversion 2', 'Pound', { conversion2: 'Ghost' }))).toBe('immune');
});
