import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createRules, readSaveFile } from '../../src/index.js';
import { importGame, loadMod } from '../../src/node/index.js';
import {
  BULBASAUR,
  EMBER,
  FAIRY,
  FIRE,
  GHOST,
  hit,
  IVYSAUR,
  member,
  NORMAL,
  OWN_MOVE,
  POUND,
  toyFiles,
  trainer,
} from './toy-game.js';

async function imported(change) {
  const { game, out } = toyFiles(change);
  const { omissions } = await importGame(game, { out });
  const mod = await loadMod(out);
  const rules = createRules({ mods: [mod] });
  const reasonFor = (name) => omissions.find((it) => it.name.includes(name))?.reason;
  return { mod, rules, ...rules.content, reasonFor, data: JSON.parse(readFileSync(join(out, 'data.json'), 'utf8')) };
}

describe('content', () => {
  test('only what differs is written, under the retail name of a row wherever the hack has put it', async () => {
    const { data } = await imported((toy) => (toy.moves.SING[3] = 200));
    expect(data.patches.move.Pound).toBeUndefined();
    expect(data.patches.move.Sing).toEqual({ accuracy: 78.5 });
    expect(data.patches.move.Ember).toEqual({ effect: 'normalHit', chance: 0, highCritical: true });
    expect(data.patches.item).toBeUndefined();
    expect(data.patches.species.Bulbasaur).toEqual({
      types: ['Normal'],
      machines: ['Ember'],
      learnset: [[1, 'Pound']],
    });
    expect(data.patches.move['Karate Chop']).toEqual({ metronome: false });
    expect(data.effects).toBeUndefined();
  });

  test("every accuracy comes back as the cartridge's byte", async () => {
    const { rules } = await imported((toy) => {
      for (let byte = 10; byte < 256; byte++)
        toy.moves[`M${String.fromCharCode(65 + (byte >> 4), 65 + (byte & 15))}`] = [0, 1, NORMAL, byte, 5, 0];
    });
    const moves = rules.content.move.all.filter(({ name }) => /^M[a-p]{2}$/.test(name));
    const bytes = moves.map(({ accuracy }) => Math.floor((accuracy * 255) / 100));
    expect(bytes.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 246 }, (_, index) => index + 10));
  });

  test('a name of its own renames the row of its number, or adds one, and references follow', async () => {
    const { species, item, type } = await imported((toy) => {
      toy.species = {
        SPROUT: toy.species.BULBASAUR,
        BULBASAUR: toy.species.IVYSAUR,
        BLOOM: { ...toy.species.IVYSAUR, types: [FAIRY, FAIRY] },
      };
      toy.species.SPROUT.evolutions = [2, 3, 3, 5, 20, 2, 2];
      toy.items['HOT COAL'] = [58, 20];
      toy.types.push('PIXIE');
      toy.chart = [FAIRY, GHOST, 20, 0xfe, FIRE, FAIRY, 0];
    });
    expect(species.get('Bloom')).toMatchObject({ number: 3, originalName: 'Venusaur', types: ['Pixie'] });
    expect(species.get('Bulbasaur').stats.hp).toBe(60);
    expect(species.get('Sprout').number).toBe(256);
    expect(species.get('Sprout').evolutions).toEqual([
      { into: 'Bloom', by: 'item', item: 'Hot Coal' },
      { into: 'Bulbasaur', by: 'stats', level: 20, attack: 'below defense' },
    ]);
    expect(item.get('Hot Coal')).toMatchObject({ held: 'typeBoost', type: 'Fire', amount: 20 });
    expect(type.get('Pixie')).toMatchObject({ special: true, attacking: { Ghost: 2 } });
    expect(type.get('Fire')).toMatchObject({ attacking: { Pixie: 0, Grass: 1 }, foresight: ['Pixie'] });
  });

  test('the damage routine says which types are special, or with the split which moves are', async () => {
    expect((await imported((toy) => (toy.firstSpecial = GHOST))).data.patches.type.Ghost.special).toBe(true);
    const { move, type } = await imported((toy) => {
      toy.firstSpecial = 0x80;
      [toy.moves.POUND[2], toy.moves.SING[2], toy.moves.EMBER[2]] = [0x80 | NORMAL, 0xc0 | NORMAL, 0x40 | FIRE];
    });
    expect(move.get('Pound')).toMatchObject({ type: 'Normal', category: 'special' });
    expect(move.get('Ember')).toMatchObject({ type: 'Fire', category: 'physical' });
    expect(type.get('Fire').special).toBe(true);
  });

  test('what no mod can hold is listed, and the rest of its row is kept', async () => {
    const { reasonFor, move, species } = await imported((toy) => {
      toy.moves.POUND = [0, 90, NORMAL, 255, 99, 0];
      toy.species.BULBASAUR.evolutions = [9, 1, IVYSAUR];
      toy.items.LEFTOVERS = [21, 0];
    });
    expect(move.get('Pound')).toMatchObject({ power: 90, pp: 35 });
    expect(reasonFor('pp of move Pound')).toBe('it is out of range');
    expect(reasonFor('evolutions of species Bulbasaur')).toMatch("hack's own");
    expect(species.get('Bulbasaur').types).toEqual(['Normal']);
    expect(reasonFor('item Leftovers')).toMatch('number 21');
    expect(reasonFor("moves' priorities")).toMatch('no label GetMovePriority');
  });
});

describe('trainers', () => {
  test("a class has its habits, and a member states what is not its class's", async () => {
    const special = member(IVYSAUR, 9, { item: 2, moves: [EMBER, POUND], dvs: 0xfedc, statExp: 1, happiness: 255 });
    const { data, trainerClass } = await imported((toy) => {
      toy.attributes = [0, 2, 25, 0x05, 0x02, 0x21, 0];
      toy.groups.FalknerGroup[0].parties[0].push(special);
    });
    expect(trainerClass.get('Falkner')).toMatchObject({
      ai: ['basic', 'types', 'risky'],
      switching: 'often',
      itemUse: 'sparing',
      items: ['Leftovers'],
    });
    expect(data.patches.trainer.Falkner.party).toEqual([
      { species: 'Bulbasaur', level: 7, moves: ['Pound'] },
      {
        species: 'Ivysaur',
        level: 9,
        item: 'Leftovers',
        moves: ['Ember', 'Pound'],
        dvs: { attack: 15, defense: 14, speed: 13, special: 12 },
        statExp: [256, 0, 0, 0, 0],
        happiness: 255,
      },
    ]);
  });

  test("a class ends where the next one's parties start, and is known by its label wherever it stands", async () => {
    const { data, rules } = await imported((toy) => {
      const { FalknerGroup, WhitneyGroup } = toy.groups;
      FalknerGroup.push(trainer('FALKNER', [[member(IVYSAUR, 50)]]));
      toy.groups = {
        FalknerGroup,
        EmptyGroup: [],
        NightOwlGroup: [trainer('ANN', [[member(BULBASAUR, 3)]])],
        WhitneyGroup,
      };
    });
    expect(data.content.trainer.map(({ name }) => name)).toEqual(['Falkner']);
    expect(rules.trainerTeam('Falkner#2').members[0].level).toBe(50);
    expect(rules.content.trainer.get('Ann')).toMatchObject({ trainerClass: 'Night Owl', party: [{ level: 3 }] });
    expect(rules.content.trainer.all.filter(({ trainerClass }) => trainerClass === 'Empty')).toEqual([]);
    expect(rules.content.trainer.get('Whitney')).toMatchObject({ trainerClass: 'Whitney', party: [{ level: 18 }] });
  });

  test('a party comes out once for each count of badges or setting that changes it', async () => {
    const levels = (...all) => all.map((level) => [member(BULBASAUR, level)]);
    const { data, rules, reasonFor } = await imported((toy) => {
      toy.groups.FalknerGroup = [
        trainer('FALKNER', levels(7, 7, 20, 30), 'wJohtoBadges'),
        trainer('FALKNER', levels(50, 60), 'wHardMode'),
      ];
    });
    const names = ['Falkner#1 (2 badges)', 'Falkner#1 (3 badges)', 'Falkner', 'Falkner#2 (Hard Mode)'];
    expect(data.content.trainer.map(({ name }) => name)).toEqual(names);
    expect(names.with(2, 'Falkner#2').map((name) => rules.trainerTeam(name).members[0].level)).toEqual([
      20, 30, 50, 60,
    ]);
    expect(reasonFor('party 1 of class Falkner')).toMatch('with 4 badges');
  });

  test("a party that goes by chance or by the player's own is listed", async () => {
    const { reasonFor } = await imported((toy) => {
      toy.groups.FalknerGroup[0].by = '0xff04';
      toy.groups.WhitneyGroup[0].by = 'wPartyMon1Level';
    });
    expect(reasonFor('Falkner')).toMatch('at random');
    expect(reasonFor('Whitney')).toMatch("player's party");
  });
});

test("parties that have moved off their labels are still read, and the last class's end is doubted", async () => {
  const { game, out, folder, sym } = toyFiles((toy) =>
    toy.groups.FalknerGroup.push(trainer('ABE', [[member(IVYSAUR, 9)]])),
  );
  writeFileSync(join(folder, 'toy.sym'), sym.replace(/^02:4(... \w+Group)$/gm, '02:5$1'));
  const { counts, omissions } = await importGame(game, { out });
  expect(counts.trainer).toEqual({ changed: 2, added: 1 });
  expect(omissions.map(({ name }) => name)).toContain('any parties of class Whitney after the first 1');
});

describe('effects', () => {
  const withOwnMove = (list) => (toy) => {
    toy.lists = { NormalHit: toy.lists.NormalHit, Rush: list, DoSleep: toy.lists.DoSleep };
    toy.moves.SING[0] = 2;
    toy.moves.ZOOM = [1, 50, NORMAL, 255, 10, 0];
    toy.groups.WhitneyGroup[0].parties = [[member(IVYSAUR, 18, { moves: [OWN_MOVE] })]];
  };
  const team = [{ species: 'Tauros', moves: ['Zoom'] }];

  test("a new list of the game's commands is translated and plays, and the effects that it moved keep their names", async () => {
    const { data, rules } = await imported(withOwnMove(hit('SpeedUp2 StatUpMessage')));
    expect(data.effects).toEqual([
      {
        name: 'rush',
        list: [
          'usedMoveText',
          'doTurn',
          'damageCalc',
          'checkHit',
          'applyDamage',
          ['raiseStat', 'speed', 2],
          'checkFaint',
          'buildRage',
          'kingsRock',
        ],
      },
    ]);
    expect(data.patches.move.Sing).toBeUndefined();
    const battle = rules.createBattle({ teams: [team, [{ species: 'Snorlax', moves: ['Splash'] }]], seed: 1 });
    battle.step(0, 0);
    expect(battle.snapshot().sides[0].active.stages.speed).toBe(2);
  });

  test('a changed list replaces the retail one', async () => {
    const { data } = await imported((toy) => (toy.lists.DoSleep = 'UsedMoveText DoTurn SleepTarget'));
    expect(data.effects).toEqual([{ name: 'sleep', list: ['usedMoveText', 'doTurn', ['induce', 'slp']] }]);
  });

  test("a move with a command of the hack's own is refused in a team, until a mod supplies its effect", async () => {
    const { mod, rules, reasonFor } = await imported(withOwnMove(hit('Teleswap')));
    expect(reasonFor('rush')).toBe("it has the hack's own command Teleswap");
    expect(reasonFor('BattleCommand_Teleswap')).toBe('new');
    expect(() => rules.buildTeam(team)).toThrow(/Tauros knows Zoom.*Teleswap.*supplies effect "rush"/);
    expect(() => rules.trainerTeam('Whitney')).toThrow('Ivysaur knows Zoom');
    const party = [{ species: 'Tauros', moves: ['Pound'] }];
    expect(() => rules.createStoryBattle({ party, trainer: 'Whitney', seed: 1 })).toThrow(
      'party of Whitney, Ivysaur knows Zoom',
    );

    const register = (host) => host.registerMoveEffect('rush', ['plainHit']);
    const supplied = createRules({ mods: [mod, { id: 'rules', dependencies: { toy: '*' }, register }] });
    expect(supplied.buildTeam(team)[0].moves).toEqual(['Zoom']);
    expect(supplied.mods[0].omissions.filter(({ kind }) => kind === 'effect')).toEqual([]);
  });
});

test("a hack's save is read where its symbols put things, and by its numbers", async () => {
  const { rules } = await imported((toy) => (toy.saveGap = 5));
  const save = Buffer.alloc(0x8000);
  const data = save.subarray(0x2009, 0x2009 + 475);
  data.set([0b101, 0, 1, 2, 3, 0xff], 7);
  data.set([1, IVYSAUR, 0xff], 45);
  data.set(
    member(IVYSAUR, 5, { item: 2, moves: [EMBER] })
      .slice(3)
      .split(',')
      .map(Number),
    53,
  );
  data.set([0, 9, 0, 20, 0, 11, 0, 11, 0, 11, 0, 11, 0, 11], 53 + 34);
  data[53 + 48 * 6 + 66] = 0x50;
  save.writeUInt16LE(
    data.reduce((sum, byte) => sum + byte),
    0x2009 + 475,
  );
  [save[0x2008], save[0x2009 + 477]] = [99, 127];
  expect(readSaveFile(rules.content, save)).toMatchObject({
    party: [{ species: 'Ivysaur', level: 5, item: 'Leftovers', moves: ['Ember'], hp: 9 }],
    badges: ['Zephyr', 'Plain'],
    bag: { Leftovers: 3 },
  });
  expect(() => readSaveFile(createRules().content, save)).toThrow('save');
});

test('a symbol file with Windows line ends and a byte-order mark gives the same mod', async () => {
  const { game, out, folder, sym } = toyFiles();
  await importGame(game, { out });
  writeFileSync(join(folder, 'other.sym'), `\uFEFF${sym.replaceAll('\n', '\r\n')}`);
  expect(await importGame(game, { out, sym: join(folder, 'other.sym') })).toMatchObject({ previous: null });
});
