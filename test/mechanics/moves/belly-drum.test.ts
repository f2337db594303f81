import { expect, test } from 'vitest';
import { duel, mew } from '../support.js';

function afterDrum(position) {
  const battle = duel(mew('Belly Drum'), mew(), position);
  battle.play('Belly Drum', 'Splash');
  return [battle.p1.hp, battle.p1.active.stages.attack];
}

test('Belly Drum pays half the HP for the most Attack', () => {
  expect(afterDrum({ p1: { hp: 202 } })).toEqual([1, 6]);
});

test('with too little HP it fails, but gains two stages', () => {
  expect(afterDrum({ p1: { hp: 201 } })).toEqual([201, 2]);
  expect(afterDrum({ p1: { hp: 201 }, without: 'bellyDrumBoost' })).toEqual([201, 0]);
});
