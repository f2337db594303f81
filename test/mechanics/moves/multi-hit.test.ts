import { expect, test } from 'vitest';
import { damages, duel, mew, mon } from '../support.js';

test('each hit has its own critical and damage rolls, and all cost one PP', () => {
  const battle = duel(mew('Spike Cannon'), mew());
  const rolls = { multiHit: 3, critical: [false, true, false], damage: [255, 255, 217] };
  expect(damages(battle.play('Spike Cannon', 'Splash', rolls))).toEqual([18, 34, 15]);
  expect(battle.p1.pp[0]).toBe(23);
});

test('Twineedle hits twice, and can poison even Steel', () => {
  const battle = duel(mew('Twineedle'), mon('Steelix'));
  const hits = battle.play('Twineedle', 'Splash', { effectChance: true }).find(({ type }) => type === 'hits');
  expect([hits.count, battle.p2.status]).toEqual([2, 'psn']);
});

test.each([
  [0, [5, 10, 15]],
  [100, [10, 15, 20]],
])("Triple Kick grows with each kick, from one higher behind its user's substitute (%i)", (substitute, kicks) => {
  const battle = duel(mew('Triple Kick'), mew(), { p1: { substitute } });
  expect(damages(battle.play('Triple Kick', 'Splash', { tripleKick: 3 }))).toEqual(kicks);
});
