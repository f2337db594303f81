import { expect, test } from 'vitest';
import { dealt, duel, mew } from '../support.js';

test('whoever stays in faints at the end of the third turn after it', () => {
  const battle = duel([mew('Perish Song'), mew()], mew());
  expect(['Perish Song', 'Splash', 'Splash'].map((move) => dealt(battle, move))).toEqual([0, 0, 0]);
  battle.play('switch 2', 'Splash');
  expect(battle.snapshot().result).toBe('p1');
});

function replacedOnSpikes(options?) {
  const p1 = { perishTurns: 1, spikes: true, bench: [{ hp: 1 }] };
  const battle = duel([mew(), mew('Pound', 'Mega Drain', 'Baton Pass'), mew()], mew(), { p1, ...options });
  battle.play('Splash', 'Splash');
  battle.play('switch 2', 'pass');
  return battle;
}

test('a replacement that Spikes then knocks out starts the next turn at 0 HP, and can act', () => {
  const battle = replacedOnSpikes();
  expect([battle.p1.hp, dealt(battle, 'Pound')]).toEqual([0, 35]);
  expect(replacedOnSpikes({ without: 'lingeringFaint' }).snapshot().pause).toBe('replacement');
});

test('it can drain its way back', () => {
  const battle = replacedOnSpikes();
  battle.play('Mega Drain', 'Splash');
  expect(battle.p1.hp).toBe(17);
});

test('it can pass the baton', () => {
  const battle = replacedOnSpikes();
  battle.play('Baton Pass', 'Splash');
  expect(battle.snapshot().pause).toBe('batonPass');
});
