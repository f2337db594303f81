import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Row, Table } from '../../src/data/table.js';
import { buildTeam } from '../../src/teams/build.js';
import { TeamError } from '../../src/teams/errors.js';
import { formatTeam } from '../../src/teams/format.js';
import { parseTeam, parseTeams } from '../../src/teams/parse.js';
import cases from '../fixtures/team-cases.json' with { type: 'json' };
import { content } from './content.js';

const RUNS = { seed: 2, numRuns: 300 };

const nameIn = (table: Table<Row>) => fc.constantFrom(...table.all.map(({ name }) => name));
const dv = fc.oneof(fc.nat(15), fc.constant(10));
const member = fc.record(
  {
    species: nameIn(content.species),
    moves: fc.uniqueArray(fc.oneof(nameIn(content.move), fc.constantFrom('Frustration', 'Hidden Power')), {
      minLength: 1,
      maxLength: 4,
    }),
    nickname: fc.stringMatching(/^[a-z@(-][a-z @():|-]{0,10}[a-z)]$/).map((name) => name.replace(/ +/g, ' ')),
    item: nameIn(content.item),
    level: fc.integer({ min: 1, max: 100 }),
    dvs: fc.record({ attack: dv, defense: dv, speed: dv, special: dv }),
    statExp: fc.oneof(fc.array(fc.nat(65535), { minLength: 5, maxLength: 5 }), fc.constant([0, 0, 0, 0, 0])),
    happiness: fc.nat(255),
    ppUps: fc.nat(3),
  },
  { requiredKeys: ['species', 'moves'] },
);
const teams = fc.array(member, { minLength: 1, maxLength: 6 }).map((members) => buildTeam(content, members));

test('a paste keeps everything', () => {
  fc.assert(
    fc.property(teams, (team) => {
      expect(parseTeam(content, formatTeam(content, team))).toStrictEqual(team);
    }),
    RUNS,
  );
});

test('JSON keeps everything', () => {
  fc.assert(
    fc.property(teams, (team) => {
      expect(parseTeam(content, JSON.stringify({ teams: [team] }))).toStrictEqual(team);
    }),
    RUNS,
  );
});

test('any text is read or refused with a TeamError', () => {
  const damaged = fc
    .tuple(fc.constantFrom(...cases.map(({ text }) => text)), fc.nat(120), fc.nat(5), fc.string({ maxLength: 4 }))
    .map(([text, at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
  const wrongField = fc
    .tuple(
      fc.constantFrom(
        'species',
        'name',
        'item',
        'moves',
        'ivs',
        'evs',
        'dvs',
        'statExp',
        'gender',
        'hpType',
        'teams',
        'team',
      ),
      fc.jsonValue(),
    )
    .map(([key, value]) => JSON.stringify({ species: 'Mew', moves: ['Pound'], [key]: value }));
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), damaged, wrongField), (text) => {
      try {
        return parseTeams(content, text).length > 0;
      } catch (error) {
        return error instanceof TeamError;
      }
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
