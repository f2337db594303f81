import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlayer, loadTeam } from '../../src/node/teams.js';
import { gen2vm, scratch } from '../support/cli.js';
import { expectedOf, pathOf, rules, saveOf } from './support.js';

test('`team --json --party` gives the party as teams[0], with the rest of the save', () => {
  const { party, boxed, ...rest } = expectedOf('crystal');
  const { box, ...mew } = boxed.at(-1);
  expect(box).toBe(9);
  expect(gen2vm(['team', pathOf('crystal.sav'), '--json', '--party', 'Mew, Pip']).json()).toEqual({
    teams: [[mew, party[0]]],
    boxed: boxed.slice(0, -1),
    ...rest,
  });
});

test('a save is a team under any name, with the stats that it stores', () => {
  const { members } = loadTeam(rules, join(scratch({ backup: Buffer.from(saveOf('gold')) }), 'backup'));
  expect(members.map(({ stats }) => stats)).toEqual(expectedOf('gold').party.map(({ stats }) => stats));
});

test('a refusal names the file', () => {
  expect(() => loadTeam(rules, join(scratch({ 'new.sav': '' }), 'new.sav'))).toThrow(/new\.sav: This save is blank/);
});

test('a player comes from a save, its JSON or a trainer', () => {
  const species = (source: string, party: string[]) =>
    loadPlayer(rules, source, { party }).party.map((it) => it.species);
  expect(species(pathOf('gold.sav'), ['Marill', 'Zed'])).toEqual(['Marill', 'Kingdra']);
  expect(species(pathOf('gold.json'), ['Marill', 'Zed'])).toEqual(['Marill', 'Kingdra']);
  expect(species('trainer:Whitney', ['Miltank'])).toEqual(['Miltank']);
  expect(loadPlayer(rules, pathOf('gold.json'))).toMatchObject({ name: 'gold', style: 'set', bag: { Repel: 5 } });
});
