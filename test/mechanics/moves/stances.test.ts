import { expect, test } from 'vitest';
import { duel, mew, oddsOf, setback } from '../support.js';

test('Mist stops the foe from lowering a stage', () => {
  const battle = duel(mew('Mist'), mew('Growl'));
  expect([setback(battle.play('Mist', 'Growl')), battle.p1.active.stages.attack]).toEqual(['mist', 0]);
});

test('Focus Energy raises the odds of a critical hit, once', () => {
  const battle = duel(mew('Pound', 'Focus Energy'), mew());
  battle.play('Focus Energy', 'Splash');
  expect([setback(battle.play('Focus Energy', 'Splash')), oddsOf(battle, 'critical')]).toEqual(['failed', 32]);
});
