import { expect, test } from 'vitest';
import { damages, dealt, duel, mew, mon } from '../support.js';

test('Curse trades Speed for Attack and Defense', () => {
  const battle = duel(mew('Curse'), mew());
  battle.play('Curse', 'Splash');
  expect(battle.p1.active.stages).toMatchObject({ attack: 1, defense: 1, speed: -1 });
});

test('a Ghost pays half its HP, and the target loses a quarter each turn', () => {
  const battle = duel(mon('Gengar', 'Curse'), mew());
  expect(damages(battle.play('Curse', 'Splash'))).toEqual([Math.floor(323 / 2), 100]);
  expect(dealt(battle, 'Splash')).toBe(100);
});
