import { expect, test } from 'vitest';
import { duel, mew, setback } from '../support.js';

test.each([
  ['Recover', '', 201],
  ['Moonlight', '', 201],
  ['Synthesis', 'sun', 402],
  ['Morning Sun', 'rain', 100],
])('%s in weather %j restores %i', (move, weather, gained) => {
  const battle = duel(mew(move), mew(), { weather, p1: { hp: 1 } });
  battle.play(move, 'Splash');
  expect(battle.p1.hp).toBe(1 + gained);
});

test('Rest restores everything, for two turns of sleep', () => {
  const battle = duel(mew('Rest'), mew(), { p1: { hp: 1, status: 'brn' } });
  battle.play('Rest', 'Splash');
  expect(battle.p1).toMatchObject({ hp: 403, status: 'slp', active: { stats: { attack: 298 } } });
  expect([1, 2, 3].map(() => setback(battle.play('Splash', 'Splash')))).toEqual(['slp', 'slp', undefined]);
});

test('Rest fails at full HP', () => {
  expect(setback(duel(mew('Rest'), mew()).play('Rest', 'Splash'))).toBe('failed');
});

test('Heal Bell cures the whole party', () => {
  const battle = duel([mew('Heal Bell'), mew()], mew(), { p1: { status: 'psn', bench: [{ status: 'frz' }] } });
  battle.play('Heal Bell', 'Splash');
  expect(battle.p1.party.map(({ status }) => status)).toEqual(['', '']);
});
