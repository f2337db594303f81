import { Battle, TeamValidator, Teams } from '@pkmn/sim';
import { expect, test } from 'vitest';
import { buildTeam } from '../../src/teams/build.js';
import { parseTeam } from '../../src/teams/parse.js';
import { content } from './content.js';

const MAROWAK = 'Marowak @ Thick Club\n- Swords Dance\n';
const EVS = '252,252,252,252,252,252';

function asShowdownPlays(text: string) {
  const team = Teams.import(text)!;
  expect(new TeamValidator('gen2ou').validateTeam(team)).toBeNull();
  const battle = new Battle({ formatid: 'gen2ou' as never, p1: { name: 'a', team }, p2: { name: 'b', team } });
  const { maxhp, storedStats, happiness } = battle.p1.pokemon[0]!;
  const { atk, def, spe, spa, spd } = storedStats;
  return { stats: [maxhp, atk, def, spe, spa, spd], happiness };
}

test.each([
  MAROWAK,
  `Marowak||thickclub||swordsdance,hiddenpowerbug||${EVS}|||||`,
  `Marowak||thickclub||swordsdance,hiddenpowerfire||${EVS}|||||`,
  `${MAROWAK}Level: 99`,
  `${MAROWAK}EVs: 252 HP / 248 Atk`,
  'Marowak @ Thick Club\n- Earthquake',
  'Slowbro\nIVs: 26 HP / 0 Spd\n- Surf',
  'Tauros (F)\n- Frustration',
  `Tauros||||frustration||${EVS}|||||`,
  `Zapdos||||hiddenpowerwater||${EVS}||31,31,31,31,31,31|||`,
])('%j is what Showdown would play', (text) => {
  expect(parseTeam(content, text)[0]).toMatchObject(asShowdownPlays(text));
});

test.each(['DVs: 15 Atk', 'Stat Exp: 65535 Atk'])(
  "a Marowak with %s is in the cartridge's units, and stands",
  (line) => {
    expect(parseTeam(content, MAROWAK + line)[0]!.stats[1]).toBe(258);
  },
);

test('a team built in code has the same defaults as one in a file', () => {
  const members = [
    { species: 'Marowak', item: 'Thick Club', moves: ['Swords Dance'] },
    { species: 'Tauros', moves: ['Frustration'] },
  ];
  expect(buildTeam(content, members)).toStrictEqual(parseTeam(content, `${MAROWAK}Tauros\n- Frustration`));
});
