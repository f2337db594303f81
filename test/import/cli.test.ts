import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importGame } from '../../src/node/index.js';
import { gen2vm } from '../support/cli.js';
import { BULBASAUR, member, toyFiles, toyGame, trainer } from './toy-game.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

function rebuild({ folder }, change) {
  const { rom, sym } = toyGame(change);
  writeFileSync(join(folder, 'toy.gbc'), rom);
  writeFileSync(join(folder, 'toy.sym'), sym);
}
const strongFalkner = (toy) => (toy.groups.FalknerGroup[0].parties = [[member(BULBASAUR, 60)]]);

test("an author imports, edits, imports again and compares, and the report names what isn't carried over", () => {
  const rematch = (name) => trainer(name, [[member(BULBASAUR, 9)]]);
  const firstBuild = (toy) => [(toy.chart = [0, 2, 5]), toy.groups.WhitneyGroup.push(rematch('ZED'))];
  const files = toyFiles(firstBuild);
  const { game, out } = files;
  const first = gen2vm(['mods', 'import', game, '--out', out]);
  expect(first.stdout).toMatch(/Imported mod toy into .*trainers: 2 changed/s);
  expect(first.stdout).toMatch(/Changed: .*PlayerAttackDamage/s);
  const manifest = read(out, 'mod.json').replace('0.1.0', '2.0.0');
  writeFileSync(join(out, 'mod.json'), manifest);
  writeFileSync(join(out, 'notes.txt'), 'mine');

  rebuild(files, (toy) => [firstBuild(toy), strongFalkner(toy), toy.groups.FalknerGroup.push(rematch('ABE'))]);
  const { previous } = gen2vm(['mods', 'import', game, '--out', out, '--json']).json();
  expect([read(out, 'mod.json'), read(out, 'notes.txt')]).toEqual([manifest, 'mine']);

  const simulate = [
    'simulate',
    'trainer:Falkner',
    'trainer:Whitney',
    '--battles',
    '10',
    '--workers',
    '1',
    '--mod',
    previous,
    '--compare-mod',
    out,
  ];
  const { comparison, teams } = gen2vm([...simulate, '--json']).json();
  expect([teams[0].wins, comparison.teams[0].wins]).toEqual([0, 10]);
  expect(comparison.edits.map(({ action, name }) => `${action} ${name}`)).toEqual(['added Abe', 'changed Falkner']);
  expect(comparison.rules.mods[0].omissions).toContainEqual({
    kind: 'routine',
    name: 'PlayerAttackDamage',
    reason: 'changed',
  });
  expect(gen2vm(simulate).stdout).toMatch(/Left out: Mod "toy" does not carry over \d+ battle routines/);
}, 30_000);

test.each([
  ['an import that was edited', 'data.json', (text) => text.replace('"level": 7', '"level": 8'), 'has been edited'],
  ['a data file of its own', 'data.json', () => '{ "patches": {} }', 'was not written by an import'],
  ['another mod', 'mod.json', (text) => text.replace('data.json', 'index.ts'), 'holds another mod'],
])('%s is not overwritten', async (_, file, edit, message) => {
  const files = toyFiles();
  const { game, out } = files;
  await importGame(game, { out });
  writeFileSync(join(out, file), edit(read(out, file)));
  const before = read(out, 'data.json');
  rebuild(files, strongFalkner);
  await expect(importGame(game, { out })).rejects.toThrow(message);
  expect([read(out, 'data.json'), readdirSync(out)]).toEqual([before, ['data.json', 'mod.json']]);
});

test('an import that an editor has reformatted is replaced, in a folder that has other files', async () => {
  const files = toyFiles();
  const { game, out } = files;
  mkdirSync(join(out, 'docs'), { recursive: true });
  await importGame(game, { out });
  writeFileSync(
    join(out, 'data.json'),
    JSON.stringify(JSON.parse(read(out, 'data.json')), null, 4).replaceAll('\n', '\r\n'),
  );
  rebuild(files, strongFalkner);
  await importGame(game, { out });
  expect(read(out, 'data.json')).toMatch('"level": 60');
  expect(read(out, '.previous/data.json')).toMatch('"level": 7');
});

const noise = (length) => Buffer.from(Array.from({ length }, (_, at) => Math.imul(at * at + 1, 2654435761) >>> 24));
const shifted = (sym) =>
  sym.replace(/^00:(0...)/gm, (_, address) => `00:${(parseInt(address, 16) + 3).toString(16).padStart(4, '0')}`);

test.each([
  ['noise', ({ rom, sym }) => [noise(rom.length), sym], 'not a Game Boy game'],
  ['an empty file', ({ sym }) => ['', sym], 'not a Game Boy game'],
  ['a game that is cut short', ({ rom, sym }) => [rom.subarray(0, 0x9000), sym], 'cut short'],
  [
    'noise under a header',
    ({ rom, sym }) => [Buffer.concat([rom.subarray(0, 0x150), noise(rom.length)]), sym],
    'from another build',
  ],
  ['a hack with no symbols', ({ rom }) => [rom], 'needs the .sym file'],
  ["another build's symbols", ({ rom, sym }) => [rom, shifted(sym)], 'from another build'],
  ['a file that is not symbols', ({ rom }) => [rom, 'ROM0 bank #0:'], 'has no labels'],
  ['a game with 16-bit ids', ({ rom, sym }) => [rom, `${sym}00:0010 GetPokemonIndexFromID`], '16-bit ids'],
  ['Polished Crystal', ({ rom, sym }) => [rom, `${sym}01:d000 wPartyMon1Personality`], 'natures'],
  ['another engine', ({ rom, sym }) => [rom, sym.replace('GetBaseData', 'LoadStats')], 'no label GetBaseData'],
  [
    'a routine that never returns',
    ({ rom, sym }) => [Buffer.from(rom).fill(Buffer.from([0x18, 0xfe]), 0x200, 0x202), sym],
    'does not return',
  ],
])('%s is refused, and nothing is written', async (_, spoil, message) => {
  const files = toyFiles();
  const [rom, sym] = spoil(files);
  writeFileSync(files.game, rom);
  if (sym) writeFileSync(join(files.folder, 'toy.sym'), sym);
  else rmSync(join(files.folder, 'toy.sym'));
  await expect(importGame(files.game, { out: files.out })).rejects.toThrow(message);
  expect(existsSync(files.out)).toBe(false);
});
