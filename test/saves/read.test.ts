import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRules, parsePlayer, pickParty, readSaveFile, TeamError } from '../../src/index.js';
import { formatPlayer, playerToJson } from '../../src/teams/player/format.js';
import { toMemberSpec } from '../../src/teams/player/player.js';
import { content, CRYSTAL, edited, expectedOf, rules, saveOf } from './support.js';

const read = (file: Uint8Array) => readSaveFile(content, file);
const { first } = CRYSTAL;

describe.each(['crystal', 'gold'])('%s', (game) => {
  const { party, ...rest } = expectedOf(game);
  const expected = { teams: [party], ...rest };
  const asJson = (file: Uint8Array) => playerToJson(content, read(file));

  test.each([0, 44, 48, 0x8000, 0x18000])('is read with %i bytes after it', (extra) => {
    const file = Buffer.concat([saveOf(game), Buffer.alloc(extra, 0xff)]);
    expect(asJson(file)).toEqual(expected);
    expect(read(file).notes).toEqual([]);
  });

  test.each([
    ['one byte is wrong', (file: Uint8Array) => file.fill(99, 0x28a0, 0x28a1)],
    ['it is wiped', (file: Uint8Array) => file.fill(0, 0x2000, 0x2d6c)],
  ])('is read from its backup when, in the first copy, %s', (_, damage) => {
    const file = damage(saveOf(game));
    expect(asJson(file)).toEqual(expected);
    expect(read(file).notes).toEqual([expect.stringContaining('backup copy was read')]);
  });

  test('is refused when both copies are damaged', () => {
    const file = saveOf(game);
    for (const at of [0x2010, game === 'gold' ? 0x15d0 : 0x1210]) file[at]! ^= 1;
    expect(() => read(file)).toThrow('damaged: neither it nor its backup');
  });

  test('reads back from its JSON and from its paste', () => {
    const { notes, ...save } = read(saveOf(game));
    const fromJson = parsePlayer(content, JSON.stringify(expected));
    expect(playerToJson(content, fromJson)).toEqual(expected);
    expect(fromJson.party).toEqual(save.party);
    const healthy = (member) => ({ traded: false, hp: member.stats[0], ...member });
    expect(parsePlayer(content, formatPlayer(content, save)).party.map(healthy)).toEqual(save.party);
    expect(rules.parseTeam(JSON.stringify(expected)).map(({ stats }) => stats)).toEqual(
      party.map(({ stats }) => stats),
    );
    expect(notes).toEqual([]);
  });
});

test('PP and PP Ups are by move, in a link battle too', () => {
  const [member] = read(edited([first + 23, 0xc0 | 56, 12, 0x40 | 24, 25])).party;
  expect(member).toMatchObject({ ppUps: 0, movePpUps: [3, 0, 1, 0], pp: [56, 12, 24, 25] });
  const team = [toMemberSpec(member!)];
  const battle = rules.createBattle({ teams: [team, team], seed: 1 });
  expect(battle.snapshot().sides[0].party[0].pp).toEqual([56, 30, 24, 25]);
  expect(rules.parseTeam('Mew\nPP Ups: 3 / 0\n- Pound\n- Surf')[0]).toMatchObject({ ppUps: 0, movePpUps: [3, 0] });
});

test.each([
  [0x05, { status: 'slp', sleepCounter: 5 }],
  [0x10, { status: 'brn' }],
  [0x20, { status: 'frz' }],
  [0x40, { status: 'par' }],
])('status byte %i', (byte, status) => {
  expect(read(edited([first + 32, byte])).party[0]).toMatchObject(status);
});

test("names are in the game's characters, and a species' own is no nickname", () => {
  const named = (...bytes: number[]) => read(edited([CRYSTAL.nickname, ...bytes, 0x50])).party[0]!.nickname;
  expect(named(0xe1, 0xe2, 0x7f, 0xef, 0xf5, 0xf1, 0xea, 0xd4, 0xff, 0xe7)).toBe("PKMN ♂♀×é's9!");
  expect(named(...[...'TYPHLOSION'].map((letter) => letter.charCodeAt(0) + 0x3f))).toBeUndefined();
});

test('badges of both regions, and stacks of one item', () => {
  const save = read(edited([CRYSTAL.badges, 0x20, 0x81], [CRYSTAL.items, 2, 18, 99, 18, 3, 0xff]));
  expect(save.badges).toEqual(['Storm', 'Boulder', 'Earth']);
  expect(save.bag).toEqual({ Potion: 102, 'Great Ball': 6, 'Fast Ball': 1 });
});

test('a deposit that was never saved is not in its box, as on Continue', () => {
  expect(read(edited([0x2d10, 0, 0xff])).boxed).toEqual(read(saveOf('crystal')).boxed);
});

test('a bad box or boxed Pokémon is left out and named', () => {
  const { boxed, notes } = read(edited([CRYSTAL.box1 + 22 + 31, 0], [CRYSTAL.box1 + 0x450, 0xff]));
  expect(boxed.map(({ species }) => species)).toEqual(['Butterfree', 'Staryu', 'Koffing', 'Mew']);
  expect(notes).toEqual([expect.stringMatching(/box 1's Pokémon 1: level/), 'Left out box 2, which is damaged.']);
});

const filled = (size: number, byte: number, ...edits: [number, ...number[]][]) => {
  const file = new Uint8Array(size).fill(byte);
  for (const [offset, ...bytes] of edits) file.set(bytes, offset);
  return file;
};

test.each([
  ['blank', new Uint8Array()],
  ['blank', filled(0x8000, 0)],
  ['blank', filled(0x8030, 0xff, [0, 1, 2, 3])],
  ['too short', saveOf('crystal').subarray(0, 0x4000)],
  ['Red, Blue or Yellow', filled(0x8000, 0, [0x2f2c, 1, 0xb0, 0xff])],
  ['Japanese Crystal', filled(0x10000, 0, [0x2008, 99], [0x2d0f, 127], [0x281a, 1, 155, 0xff])],
  ['Japanese Gold', filled(0x8000, 0, [0x2008, 99], [0x2d0f, 127], [0x283e, 1, 155, 0xff])],
  ['Korean', filled(0x8000, 0, [0x28cc, 1, 155, 0xff])],
  ['Generation 3', filled(0x20000, 0xff, [0xeff8, 0x25, 0x20, 0x01, 0x08])],
  ['save state', Buffer.concat([Buffer.alloc(0x9000, 7), saveOf('crystal'), Buffer.from('BESS')])],
  ['save state or a compressed file', gzipSync(saveOf('gold'))],
  ['not a save', Uint8Array.from({ length: 0x8000 }, (_, at) => at % 251)],
  ['no Pokémon in its party yet', edited([CRYSTAL.party, 0, 0xff])],
  ['no species number 252', edited([CRYSTAL.party + 1, 252], [first, 252])],
  ['no move number 254', edited([first + 2, 254])],
])('refusal %#: %s', (reason, file) => {
  expect(() => read(file)).toThrow(reason);
});

test('whatever its bytes, a save is read into a team or refused', () => {
  const offset = fc.oneof(
    ...[CRYSTAL.party, CRYSTAL.items, CRYSTAL.box1].map((min) => fc.integer({ min, max: min + 120 })),
  );
  const property = fc.property(fc.array(fc.tuple(offset, fc.nat(255)), { minLength: 1, maxLength: 6 }), (edits) => {
    try {
      const { party, boxed } = read(edited(...edits));
      for (const member of [...party, ...boxed]) expect(rules.buildTeam([toMemberSpec(member)])).toHaveLength(1);
    } catch (error) {
      expect(error).toBeInstanceOf(TeamError);
      expect((error as Error).message).toMatch(/damaged|no Pokémon/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a mod's layout finds a hack's data, and its own rows", () => {
  const hack = createRules({
    mods: [
      {
        id: 'hack',
        register(host) {
          host.registerContent('species', { name: 'Newmon', prefab: 'Mew' });
          host.registerContent('item', { name: 'New Item' });
          host.patchContent('move', 'Tackle', { name: 'Barge' });
          const numbers = { species: { 252: 'newmon' }, items: { 6: 'New Item' } };
          host.registerContent('saveLayout', { name: 'Hack', prefab: 'Crystal', badges: 100, ...numbers });
        },
      },
    ],
  });
  const file = edited([CRYSTAL.party + 1, 252], [first, 252, 6], [0x2009 + 100, 0x04, 0]);
  const { party, badges } = readSaveFile(hack.content, file);
  expect(party[0]).toMatchObject({
    species: 'Newmon',
    item: 'New Item',
    moves: ['Barge', 'Leer', 'Smokescreen', 'Ember'],
  });
  expect(badges).toEqual(['Plain']);
});

describe('picking a party', () => {
  const pick = (game: string, ...names: string[]) => pickParty(read(saveOf(game)), names);

  test('goes by nickname or species, and looks in the party first', () => {
    const { party, boxed } = pick('crystal', 'mew', 'Mochi', 'big red', 'Mochi#3');
    expect(party.map(({ species }) => species)).toEqual(['Mew', 'Miltank', 'Nidoking', 'Butterfree']);
    expect(boxed.map(({ species }) => species)).toEqual(['Porygon', 'Staryu', 'Koffing']);
  });

  test.each([
    [['Mochi'], 'Mochi#3  Mochi (Vileplume) L45 in box 1'],
    [['Mochi#9'], 'There is no "Mochi#9"'],
    [['Kingdar'], 'Did you mean "Kingdra"?'],
    [['Twig', 'Slowpoke'], 'named twice'],
    [[], '1 to 6'],
  ])('refuses %j', (names, message) => {
    expect(() => pick('gold', ...names)).toThrow(message);
  });
});
