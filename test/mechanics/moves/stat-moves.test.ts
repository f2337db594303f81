import { expect, test } from 'vitest';
import { duel, mew } from '../support.js';

test('Ancient Power may raise all five stats', () => {
  const battle = duel(mew('Ancient Power'), mew());
  battle.play('Ancient Power', 'Splash', { effectChance: true });
  expect(Object.values(battle.p1.active.stages)).toEqual([1, 1, 1, 1, 1, 0, 0]);
});

test.each([
  [undefined, 0],
  ['noBoostAfterKnockOut', 1],
])('a knock-out forfeits the boost: without %s the stage is %i', (without, stage) => {
  const battle = duel(mew('Metal Claw'), [mew(), mew()], { p2: { hp: 1 }, without });
  battle.play('Metal Claw', 'Splash', { effectChance: true });
  expect(battle.p1.active.stages.attack).toBe(stage);
});

test('a move that may lower Defense can do so after breaking a substitute', () => {
  const battle = duel(mew('Iron Tail'), mew(), { p2: { substitute: 1 } });
  battle.play('Iron Tail', 'Splash', { effectChance: true });
  expect(battle.p2).toMatchObject({ hp: 403, active: { substitute: 0, stages: { defense: -1 } } });
});
