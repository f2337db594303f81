import { expect, test } from 'vitest';
import { duel, mon } from '../support.js';

test('Pain Split gives both the average, up to their maximum', () => {
  const battle = duel(mon('Pikachu', 'Pain Split'), mon('Chansey'), { p1: { hp: 2 } });
  battle.play('Pain Split', 'Splash');
  expect([battle.p1.hp, battle.p2.hp]).toEqual([273, Math.floor((2 + 703) / 2)]);
});
