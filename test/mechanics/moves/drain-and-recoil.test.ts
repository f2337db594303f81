import { expect, test } from 'vitest';
import { damages, dealt, duel, mew, setback } from '../support.js';

test('a draining move restores half the damage', () => {
  const battle = duel(mew('Giga Drain'), mew(), { p1: { hp: 100 } });
  expect([dealt(battle, 'Giga Drain'), battle.p1.hp]).toEqual([52, 126]);
});

test.each([
  ['Giga Drain', { substitute: 100 }],
  ['Dream Eater', {}],
])('%s misses a target with %j', (move, p2) => {
  expect(setback(duel(mew(move), mew(), { p2 }).play(move, 'Splash'))).toBe('missed');
});

test('recoil is a quarter of the HP that the target lost', () => {
  const battle = duel(mew('Double-Edge'), mew(), { p2: { hp: 102 + 40 } });
  expect(damages(battle.play('Double-Edge', 'Splash'))).toEqual([102, 25]);
  expect(damages(battle.play('Double-Edge', 'Splash'))).toEqual([40, 10]);
});
