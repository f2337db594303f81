import { describe, expect, test } from 'vitest';
import { genderOf, hiddenPowerType, isShiny } from '../../src/data/dvs.js';
import { expAtLevel } from '../../src/data/growth.js';
import { createRules, type Gen2ModHost, parsePlayer, partyDrawer, readSaveFile, usualBadges } from '../../src/index.js';
import { computeStats } from '../../src/teams/stats.js';
import { content, saveOf } from './support.js';

const modded = (register: (host: Gen2ModHost) => void) => createRules({ mods: [{ id: 'hack', register }] }).content;
const drawerOf = (text: string, under = content) => partyDrawer(under, parsePlayer(under, text).party);
const draws = (text: string, count = 300) => {
  const drawer = drawerOf(text);
  return Array.from({ length: count }, (_, seed) => drawer.draw(seed)[0]!);
};
const distinct = (values: unknown[]) => new Set(values.map((value) => JSON.stringify(value))).size;
const QUILAVA = 'Quilava\nLevel: 18\n- Ember\n';

test.each([QUILAVA, '{"species": "Quilava", "level": 18, "moves": ["Ember"]}'])(
  'a player has only what is stated: %j',
  (text) => {
    expect(parsePlayer(content, text)).toEqual({
      party: [{ species: 'Quilava', level: 18, moves: ['Ember'] }],
      boxed: [],
    });
  },
);

describe('DVs', () => {
  test('are uniform, and follow from the seed', () => {
    const members = draws(QUILAVA, 3200);
    for (const stat of ['attack', 'defense', 'speed', 'special']) {
      const counts = Array.from({ length: 16 }, (_, dv) => members.filter(({ dvs }) => dvs[stat] === dv).length);
      // The 99.9th percentile of chi-square on 15 degrees of freedom.
      expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(37.7);
    }
    expect(drawerOf(QUILAVA).draw('7')).toEqual([members[7]]);
  });

  test('fit a gender, a Hidden Power, shininess and any that are stated', () => {
    const female = draws('Quilava (F)\n- Hidden Power [Ground]');
    expect(female.every(({ dvs }) => genderOf(31, dvs) === 'F' && hiddenPowerType(dvs) === 'Ground')).toBe(true);
    expect(distinct(female.map(({ dvs }) => dvs))).toBeGreaterThan(200);
    const shiny = draws('Gyarados\nShiny: Yes\n- Bite').map(({ dvs }) => dvs);
    expect([shiny.every(isShiny), distinct(shiny)]).toEqual([true, 8]);
    const partial = draws(`${QUILAVA}DVs: 9 Atk / 2 Spc`).map(({ dvs }) => dvs);
    expect(distinct(partial.map(({ attack, special }) => [attack, special]))).toBe(1);
    expect(distinct(partial.map(({ speed }) => speed))).toBe(16);
  });

  test('are all stated by a line of IVs', () => {
    const drawer = drawerOf(`${QUILAVA}IVs: 26 Def`);
    expect([drawer.varies, drawer.draw(1)[0]!.dvs]).toEqual([
      false,
      { attack: 15, defense: 13, speed: 15, special: 15 },
    ]);
  });
});

describe('a Stats: line', () => {
  const stats = [53, 33, 29, 40, 36, 31];
  const line = 'Stats: 53 HP / 33 Atk / 29 Def / 40 Spe / 36 SpA / 31 SpD';

  test('is used as it is, with DVs and stat experience that give it', () => {
    const members = draws(QUILAVA + line);
    for (const member of members) {
      expect(member.stats).toEqual(stats);
      expect(computeStats(content.species.get('Quilava').stats, 18, member.dvs, member.statExp)).toEqual(stats);
      expect(Math.max(...member.statExp)).toBeLessThan(5000);
    }
    expect(distinct(members.map(({ dvs }) => dvs))).toBeGreaterThan(50);
  });

  test('stands where nothing gives it', () => {
    expect(draws(QUILAVA + line.replace('36 SpA', '40 SpA'), 1)[0].stats).toEqual(stats.with(4, 40));
  });
});

describe('stat experience', () => {
  const at = (level: number, under = content) =>
    drawerOf(`Quilava\nLevel: ${level}\n- Ember`, under).draw(1)[0]!.statExp!;

  test("is near that of one of four who share a walk through the game's trainers", () => {
    const top = ({ party }) => Math.max(...party.map(({ level }) => level));
    const inOrder = content.trainer.all
      .filter(({ badges }) => badges !== undefined)
      .sort((a, b) => Number(a.badges) - Number(b.badges) || top(a) - top(b));
    // Of a trainer's rematches and the rival's three parties, one is fought.
    const key = (row) =>
      `${row.trainerClass} ${row.name} ${row.class === 'Rocket' ? row.number : row.name === '?' && row.badges}`;
    const fought = inOrder.filter((row, index) => inOrder.findIndex((other) => key(other) === key(row)) === index);
    const quilava = content.species.get('Quilava');
    for (const level of [18, 30, 40, 50]) {
      let [exp, attack] = [expAtLevel(quilava, 5), 0];
      for (const foe of fought.flatMap(({ party }) => party)) {
        if (exp >= expAtLevel(quilava, level)) break;
        const { baseExp, stats } = content.species.get(foe.species);
        exp += (1.5 * baseExp * foe.level) / 7 / 4;
        attack += stats.attack / 4;
      }
      expect(Math.abs(at(level)[1]! / attack - 1)).toBeLessThan(0.15);
    }
  });

  test("starts from none, and follows a mod's trainers", () => {
    expect(at(5)).toEqual([0, 0, 0, 0, 0]);
    const shuckles = modded((host) => {
      for (const { number, party } of content.trainer.all)
        host.patchContent('trainer', number, { party: party.map(({ level }) => ({ species: 'Shuckle', level })) });
    });
    const [hp, , defense] = at(30, shuckles);
    expect(defense! / hp!).toBeCloseTo(230 / 20, 1);
  });
});

test('what was assumed is said, of those that it was assumed of', () => {
  const drawer = drawerOf(`${QUILAVA}\nRock (Geodude)\nLevel: 6\nHappiness: 9\nPP Ups: 1\nEVs: 8 HP\n- Frustration`);
  expect(drawer.draw(1)).toMatchObject([
    { happiness: 132, ppUps: 0 },
    { happiness: 9, ppUps: 1, statExp: [64, 0, 0, 0, 0] },
  ]);
  expect(drawer.assumptions).toEqual([
    'The DVs are drawn afresh for each battle, among those that fit what is stated.',
    expect.stringMatching(/^The stat experience of Quilava is what a playthrough has earned by that level: 1,\d+ to/),
    'The happiness of Quilava is what is usual at that level: 132.',
    'The moves of Quilava have had no PP Ups.',
  ]);
});

test('stated HP is held to the maximum that is drawn', () => {
  const members = draws(`${QUILAVA}Current HP: 53`);
  const full = ({ dvs, statExp }) => computeStats(content.species.get('Quilava').stats, 18, dvs, statExp)[0]!;
  expect(members.map(({ hp }) => hp)).toEqual(members.map((member) => Math.min(53, full(member))));
  expect(distinct(members.map(({ hp }) => hp))).toBeGreaterThan(1);
  expect(() => drawerOf(`${QUILAVA}Current HP: 530`)).toThrow('Pokémon 1 (Quilava): hp must be');
});

test('nothing is assumed of a save', () => {
  const { party } = readSaveFile(content, saveOf('gold'));
  const drawer = partyDrawer(content, party);
  expect([drawer.varies, drawer.assumptions, drawer.draw(1)]).toEqual([false, [], party]);
});

describe('badges', () => {
  test.each([
    ['Falkner', 0],
    ['Whitney', 2],
    ['Jasmine', 5],
    ['Clair', 7],
    ['Lance', 8],
    ['Blue', 15],
    ['Red', 16],
    ['Joey#1', 0],
    ['Joey#5', 8],
  ])('on reaching %s', (trainer, count) => {
    expect(usualBadges(content, { trainer }).badges).toHaveLength(count);
  });

  test('are named', () => {
    expect(usualBadges(content, { trainer: 'Jasmine' }).assumption).toBe(
      'Badges are those that a player usually has on reaching Jasmine: Zephyr, Hive, Plain, Fog, Storm.',
    );
  });

  test('go by level, unless a mod states them', () => {
    expect([5, 18, 45, 70].map((level) => usualBadges(content, { level }).badges.length)).toEqual([0, 2, 8, 16]);
    const hack = modded((host) => {
      const party = [{ species: 'Mew', level: 24 }];
      host.registerContent('trainer', { name: 'Newcomer', party });
      host.registerContent('trainer', { name: 'Latecomer', party, badges: ['Earth'] });
    });
    expect(usualBadges(hack, { trainer: 'Newcomer' }).badges).toEqual(['Zephyr', 'Hive', 'Plain']);
    expect(usualBadges(hack, { trainer: 'Latecomer' }).badges).toEqual(['Earth']);
  });
});
