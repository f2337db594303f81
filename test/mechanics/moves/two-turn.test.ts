import { expect, test } from 'vitest';
import { dealt, duel, mew, setback } from '../support.js';

test.each([
  ['Fly', 60],
  ['Dig', 52],
])('%s hides its user for a turn, and costs one PP', (move, damage) => {
  const battle = duel(mew(move), mew('Swift'));
  const [pp] = battle.p1.pp;
  expect(setback(battle.play(move, 'Swift'))).toBe('missed');
  expect([dealt(battle, move), battle.p1.pp[0]]).toEqual([damage, pp - 1]);
});

test.each([
  ['', [0, 102]],
  ['sun', [102, 102]],
  ['rain', [0, 51]],
])('two turns of Solar Beam in weather %j deal %j', (weather, expected) => {
  const battle = duel(mew('Solar Beam'), mew(), { weather });
  expect([dealt(battle, 'Solar Beam'), dealt(battle, 'Solar Beam')]).toEqual(expected);
});

test('Skull Bash raises Defense as it charges', () => {
  const battle = duel(mew('Skull Bash'), mew());
  expect([dealt(battle, 'Skull Bash'), battle.p1.active.stages.defense]).toEqual([0, 1]);
});

test('full paralysis brings a flying Pokémon down', () => {
  const battle = duel(mew('Fly'), mew(), { p1: { status: 'par', hiding: 'flying' } });
  battle.play('Fly', 'Splash', { paralysis: true });
  expect(battle.p1.active).toMatchObject({ hiding: '', charging: false });
});
