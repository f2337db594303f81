import { expect, test } from 'vitest';
import { duel, mew } from '../support.js';

const boosted = (move) => duel(mew(move), mew(), { p1: { stages: { defense: 1 } }, p2: { stages: { attack: 2 } } });

test("Haze clears both sides' stages", () => {
  const battle = boosted('Haze');
  battle.play('Haze', 'Splash');
  expect([battle.p1.active.stats.defense, battle.p2.active.stats.attack]).toEqual([298, 298]);
});

test("Psych Up replaces the user's stages with the target's", () => {
  const battle = boosted('Psych Up');
  battle.play('Psych Up', 'Splash');
  expect(battle.p1.active.stats).toMatchObject({ attack: 596, defense: 298 });
});
