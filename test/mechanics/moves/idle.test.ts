import { expect, test } from 'vitest';
import { duel, mew, setback } from '../support.js';

test('Sketch copies nothing in a link battle', () => {
  const battle = duel(mew('Sketch'), mew('Surf'), { p2: { lastMove: 'Surf' } });
  battle.play('Sketch', 'Splash');
  expect(battle.p1.active.moves).toEqual(['Sketch', 'Splash']);
});

test('Teleport fails', () => {
  expect(setback(duel([mew('Teleport'), mew()], mew()).play('Teleport', 'Splash'))).toBe('failed');
});
