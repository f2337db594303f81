import { expect, test } from 'vitest';
import type { MemberSpec } from '../../src/data/member.js';
import { buildTeam } from '../../src/teams/build.js';
import { TeamError } from '../../src/teams/errors.js';
import { content } from './content.js';

const mew = { species: 'mew', moves: ['pound'] };

test('what a member leaves out is the maximum, and given stats are ignored', () => {
  expect(buildTeam(content, [{ ...mew, stats: [1, 1, 1, 1, 1, 1] }])).toStrictEqual([
    {
      species: 'Mew',
      level: 100,
      moves: ['Pound'],
      dvs: { attack: 15, defense: 15, speed: 15, special: 15 },
      statExp: [65535, 65535, 65535, 65535, 65535],
      happiness: 255,
      ppUps: 3,
      stats: [403, 298, 298, 298, 298, 298],
    },
  ]);
});

test('stat experience counts by its square root, rounded up', () => {
  const attack = (experience: number) =>
    buildTeam(content, [{ ...mew, statExp: [0, experience, 0, 0, 0] }])[0]!.stats[1];
  expect([0, 9, 10].map(attack)).toEqual([235, 235, 236]);
});

test("the team is deeply frozen, and the caller's lists are not", () => {
  const statExp = [1, 2, 3, 4, 5];
  const team = buildTeam(content, [{ ...mew, statExp }]);
  expect([team, team[0], ...Object.values(team[0]!)].every(Object.isFrozen)).toBe(true);
  expect(Object.isFrozen(statExp)).toBe(false);
});

test.each<[unknown, string]>([
  [undefined, 'must be a list'],
  [[], 'empty'],
  [Array(7).fill(mew), 'at most 6'],
  [Array(1), 'must be an object'],
  [[mew, { ...mew, level: 50.5 }], 'Pokémon 2 (mew): level must be a whole number from 1 to 100, but is 50.5'],
  [[{ ...mew, levle: 50 }], 'Did you mean "level"?'],
  [[{ ...mew, species: 151 }], 'must be a name'],
  [[{ ...mew, moves: 'Pound' }], 'must be a list'],
  [[{ ...mew, dvs: { speed: 16 } }], 'speed DV'],
  [[{ ...mew, statExp: [0] }], 'statExp'],
  [[{ ...mew, ppUps: NaN }], 'ppUps'],
  [[{ ...mew, nickname: '\u001b[2J' }], 'control characters'],
  [[{ ...mew, nickname: 'x'.repeat(33) }], 'shorten'],
])('plain JavaScript is refused: %#', (members, message) => {
  const build = () => buildTeam(content, members as MemberSpec[]);
  expect(build).toThrow(TeamError);
  expect(build).toThrow(message);
});
