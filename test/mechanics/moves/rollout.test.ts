import { expect, test } from 'vitest';
import { canSwitch, dealt, duel, mew, mon } from '../support.js';

test('Rollout doubles with each hit, and a miss ends it', () => {
  const battle = duel(mew('Rollout'), mew());
  const roll = (accuracy) => dealt(battle, 'Rollout', { accuracy });
  expect([true, true, true, false, true].map(roll)).toEqual([27, 54, 108, 0, 27]);
});

test('it locks its user in for five hits', () => {
  const battle = duel([mon('Chansey', 'Rollout'), mew()], mon('Steelix'));
  const isFreeAfterHit = () => battle.play('Rollout', 'Splash') && canSwitch(battle, 0);
  expect([1, 2, 3, 4, 5].map(isFreeAfterHit)).toEqual([false, false, false, false, true]);
});

test('Defense Curl doubles it', () => {
  const battle = duel(mew('Defense Curl', 'Rollout'), mew());
  battle.play('Defense Curl', 'Splash');
  expect(dealt(battle, 'Rollout')).toBe(54);
});
