import { expect, test } from 'vitest';
import { damages, duel, holding, mew } from '../support.js';

const selfHit = (member, options?) =>
  damages(duel(member, mew(), { p1: { confusion: true }, ...options }).play('move 1', 'Splash', { confusion: true }));

test('a confused Pokémon hits itself with a power of 40 and no spread', () => {
  expect(selfHit(mew('Surf'))).toEqual([35]);
});

test("confusion damage is raised by an item of the chosen move's type", () => {
  expect(selfHit(holding('Mystic Water', mew('Surf')))).toEqual([38]);
  expect(selfHit(holding('Mystic Water', mew('Pound')))).toEqual([35]);
});

test('confusion damage is raised by a chosen Explosion', () => {
  expect(selfHit(mew('Explosion'))).toEqual([69]);
  expect(selfHit(mew('Explosion'), { without: 'confusionBoosts' })).toEqual([35]);
});

test('the shortest confusion puts one move at risk', () => {
  const battle = duel(mew('Confuse Ray'), mew());
  battle.play('Confuse Ray', 'Splash', { confusionTurns: 2, 'p2.confusion': false });
  battle.play('Splash', 'Splash');
  expect(battle.p2.active.confusion).toBe(false);
});
