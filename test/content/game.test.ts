import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { GAME_CONTENT } from '../../content/index.js';
import { toId } from '../../src/data/names.js';
import { Table } from '../../src/data/table.js';
import { CONTENT_KINDS } from '../../src/mods/content/definitions.js';
import { schemasOf } from '../../src/mods/content/schemas.js';
import { teamOf } from '../../src/teams/trainers.js';
import { content } from '../teams/content.js';

const fixture = (name: string) =>
  JSON.parse(gunzipSync(readFileSync(new URL(`../fixtures/${name}.json.gz`, import.meta.url))).toString());
const tables = fixture('tables');
const story = fixture('story-tables');
const toByte = (percent: number) => Math.floor((percent * 255) / 100);
const omit = (row: object, ...fields: string[]) =>
  Object.fromEntries(Object.entries(row).filter(([field]) => ![...fields, 'properties'].includes(field)));

describe("the game's content equals the cartridge's tables", () => {
  it('in types, with each attacker’s matchups in the same order', () => {
    expect(GAME_CONTENT.type.map(({ number, name, special }) => ({ number, name, special }))).toEqual(tables.types);
    const matchups = GAME_CONTENT.type.flatMap(({ name, attacking, foresight }) =>
      Object.entries(attacking).map(([defend, multiplier]) => ({
        attack: name,
        defend,
        tenths: multiplier * 10,
        liftedByForesight: foresight.includes(defend) || undefined,
      })),
    );
    const byAttacker = (a: { attack: string }, b: { attack: string }) => a.attack.localeCompare(b.attack);
    expect(matchups.toSorted(byAttacker)).toEqual(tables.matchups.toSorted(byAttacker));
  });

  it('in moves', () => {
    const moves = GAME_CONTENT.move.map((move) => ({
      ...omit(move, 'aliases', 'priority', 'highCritical', 'metronome', 'traits'),
      accuracy: toByte(move.accuracy),
      chance: toByte(move.chance),
    }));
    expect(moves).toEqual(tables.moves);
  });

  it('in species', () => {
    const species = GAME_CONTENT.species.map((row) => ({
      ...omit(row, 'aliases', 'abilities', 'catchRate', 'heavyBall', 'baseExp', 'growth', 'wildItems', 'flees'),
      types: [row.types[0], row.types.at(-1)],
    }));
    expect(species).toEqual(tables.species);
  });

  it('in items, apart from the effects that the cartridge ties to an item’s number', () => {
    const STORY_ONLY = ['expShare', 'luckyEgg', 'everstone', 'escape'];
    const byNumber = ['doubleAttack', 'doubleSpAttack', 'luckyCritical', 'berserk', 'mail', ...STORY_ONLY];
    const items = GAME_CONTENT.item.map((item) => ({
      ...omit(item, 'aliases', 'holders', 'use'),
      held: byNumber.includes(item.held!) ? undefined : item.held,
    }));
    expect(items).toEqual(tables.items.map((item: object) => ({ amount: 0, ...item })));
    expect(GAME_CONTENT.item.filter(({ held }) => held === 'mail')).toHaveLength(10);
  });

  it("in trainers, with their classes' DVs", () => {
    const trainers = GAME_CONTENT.trainer.map((row) => ({
      ...omit(row, 'aliases', 'trainerClass', 'badges'),
      party: teamOf(content, row).members.map((member) => omit(member, 'statExp', 'happiness', 'ppUps', 'stats')),
    }));
    expect(trainers).toEqual(tables.trainers.map((row: object, index: number) => ({ number: index + 1, ...row })));
  });

  it('in what story battles ask of a species', () => {
    const species = GAME_CONTENT.species.map(({ name, catchRate, heavyBall, baseExp, growth, wildItems, flees }) => ({
      ...{ name, catchRate, heavyBall, baseExp, growth },
      wildItems: [wildItems.common ?? '', wildItems.rare ?? ''],
      flees: flees === 'never' ? undefined : flees,
    }));
    expect(species).toEqual(story.species);
  });

  it("in classes, and each trainer's", () => {
    expect(GAME_CONTENT.trainerClass.slice(1).map((row) => omit(row, 'name', 'aliases', 'dvs'))).toEqual(story.classes);
    const trainers = GAME_CONTENT.trainer.map(({ number, name, trainerClass }) => {
      return { number, name, class: content.trainerClass.get(trainerClass).number };
    });
    expect(trainers).toEqual(story.trainers);
  });
});

it.each(CONTENT_KINDS.filter((kind) => GAME_CONTENT[kind].length > 0))(
  'every %s passes the row schema and has the same shape',
  (kind) => {
    const rows = GAME_CONTENT[kind];
    expect(rows.flatMap((row) => schemasOf(kind).row.safeParse(row).error?.issues ?? [])).toEqual([]);
    expect(new Set(rows.map((row) => Object.keys(row).join())).size).toBe(1);
  },
);

it.each(['type', 'move', 'species', 'item', 'trainerClass'] as const)('no spelling finds more than one %s', (kind) => {
  const ids = GAME_CONTENT[kind].flatMap(({ name, aliases = [] }) => [name, ...aliases].map(toId));
  expect(new Set(ids).size).toBe(ids.length);
});

it('names holders exactly as their species rows do', () => {
  const holders = GAME_CONTENT.item.flatMap((item) => item.holders);
  expect(holders).toHaveLength(6);
  expect(GAME_CONTENT.species.map(({ name }) => name)).toEqual(expect.arrayContaining(holders));
});

it.each([
  ['move', 'VICEGRIP', 'Vise Grip'],
  ['move', 'HI JUMP KICK', 'High Jump Kick'],
  ['move', 'Faint Attack', 'Feint Attack'],
  ['item', 'Leek', 'Stick'],
  ['item', 'BLACKBELT', 'Black Belt'],
  ['species', 'NIDORAN♀', 'Nidoran-F'],
  ['species', "Farfetch'd", 'Farfetch’d'],
] as const)('finds the %s spelt %s', (kind, spelling, name) => {
  expect(new Table(kind, GAME_CONTENT[kind]).get(spelling).name).toBe(name);
});
