import { expect, test } from 'vitest';
import { trainerTeam } from '../../src/teams/trainers.js';
import { content } from './content.js';

test("a trainer's Pokémon are untrained", () => {
  expect(trainerTeam(content, 'whitney')).toMatchObject({
    name: 'Leader Whitney',
    members: [
      { species: 'Clefairy' },
      { species: 'Miltank', statExp: [0, 0, 0, 0, 0], ppUps: 0, happiness: 70, stats: [68, 40, 50, 48, 24, 36] },
    ],
  });
});

test('a shared name needs its number', () => {
  expect(() => trainerTeam(content, 'Joey')).toThrow('trainer:Joey#3  Youngster: Raticate L21');
  expect(() => trainerTeam(content, 'Joey#6')).toThrow('trainer:Joey#5');
  expect(trainerTeam(content, 'Joey#3').members).toMatchObject([{ species: 'Raticate', level: 21 }]);
});

test('the nameless rival is found by his class', () => {
  expect(trainerTeam(content, 'Rival#1').members).toMatchObject([{ species: 'Chikorita' }]);
});

test('a misspelt name gets a suggestion', () => {
  expect(() => trainerTeam(content, 'Witney')).toThrow('Did you mean "Whitney"');
});

test('every trainer can be named', () => {
  const seen = new Map<string, number>();
  for (const { name, party } of content.trainer.all) {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const { members } = trainerTeam(content, `${name}#${seen.get(name)}`);
    expect(members.map(({ species, moves }) => [species, moves])).toEqual(
      party.map(({ species, moves }) => [species, moves]),
    );
  }
});
