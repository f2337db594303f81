import { readdirSync, readFileSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packMod } from 'gen2vm/node';
import { MAX_UNPACKED_SIZE } from '../../src/node/store/limits.js';
import { scratch } from '../support/cli.js';
import { contentsOf, modFiles, saved, storeIn, under, zipOf } from './support.js';

const MOD = { ...modFiles('alpha'), 'notes/Pokémon.txt': 'Hello' };
const pack = (folder) => packMod(folder, join(scratch(), 'out.zip'));
const namesIn = ({ file }) => Object.keys(unzipSync(readFileSync(file))).sort();
const PACKED = Object.keys(under('alpha/', MOD)).sort();

test('what is packed installs as the same files', async () => {
  const { folder } = await storeIn().install(pack(scratch(MOD)).file);
  expect(contentsOf(folder)).toEqual(MOD);
});

test('the same files make the same bytes, whenever they were saved', () => {
  const older = scratch(MOD);
  utimesSync(join(older, 'mod.json'), 0, 0);
  expect(readFileSync(pack(older).file)).toEqual(readFileSync(pack(scratch(MOD)).file));
});

test('hidden files and installed packages are left out, and listed', () => {
  const secrets = { '.env': 'x', '.git/config': 'x', 'notes/.npmrc': 'x', 'node_modules/a/mod.json': 'x' };
  const packed = pack(scratch({ ...MOD, ...secrets }));
  expect(namesIn(packed)).toEqual(PACKED);
  expect(packed.leftOut.map(({ path }) => path)).toEqual(['.env', '.git', 'node_modules', 'notes/.npmrc']);
});

test('earlier output is left out, whatever it was called', () => {
  const folder = scratch(MOD);
  packMod(folder, join(folder, 'first.zip'));
  packMod(folder, join(folder, 'second.zip'));
  expect(namesIn(packMod(folder, join(folder, 'second.zip')))).toEqual(PACKED);
});

test('a link is followed only to what would be packed anyway', () => {
  const folder = join(scratch({ ...under('mod/', { ...MOD, '.env': 'x' }), 'mod-private/key': 'x' }), 'mod');
  const links = { copy: 'data.json', key: '../mod-private/key', up: '..', env: '.env', self: '.', void: 'nowhere' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  const packed = pack(folder);
  expect(namesIn(packed)).toEqual(['alpha/copy', ...PACKED]);
  expect(Object.fromEntries(packed.leftOut.map(({ path, reason }) => [path, reason]))).toEqual({
    '.env': 'hidden',
    env: 'a link to what is left out',
    key: 'a link out of the folder',
    up: 'a link out of the folder',
    self: 'a link in a loop',
    void: 'a broken link',
  });
});

test.each([
  ['no manifest', { 'data.json': '{}' }, 'not a mod'],
  [
    'an entry that is left out',
    { ...modFiles('alpha', { entry: '.data.json' }), '.data.json': '{}' },
    'not among its files',
  ],
  ['a second mod', { ...MOD, ...under('inner/', modFiles('beta')) }, 'more than one mod'],
  ['a name that Windows refuses', { ...MOD, 'what?.txt': '' }, 'every system'],
])('a mod with %s would not install, so it is not packed', (_, files, reason) => {
  const out = scratch();
  expect(() => packMod(scratch(files), join(out, 'out.zip'))).toThrow(reason);
  expect(readdirSync(out)).toEqual([]);
});

test('too large a mod is refused', () => {
  const folder = scratch({ ...MOD, large: '' });
  truncateSync(join(folder, 'large'), MAX_UNPACKED_SIZE);
  expect(() => pack(folder)).toThrow('over the limit of 64 MB');
});

test.each([
  ['photos', zipOf({ 'a.jpg': 'x' })],
  ["a backup of the mod's folder", zipOf(under('alpha/', { ...MOD, 'draft.txt': 'x' }))],
  ['no zip at all', Buffer.from('notes')],
])('a file that is %s is not overwritten', (_, bytes) => {
  const file = saved(bytes);
  expect(() => packMod(scratch(MOD), file)).toThrow('not an earlier pack of "alpha"');
  expect(readFileSync(file)).toEqual(bytes);
});

test("another version's pack is overwritten, and another mod's is not", () => {
  const { file } = pack(scratch(modFiles('alpha', { version: '0.1.0' })));
  expect(() => packMod(scratch(modFiles('beta')), file)).toThrow('not an earlier pack');
  expect(namesIn(packMod(scratch(MOD), file))).toEqual(PACKED);
});

test('only a zip is ever overwritten', () => {
  const folder = scratch(MOD);
  expect(() => packMod(folder, join(folder, 'data.json'))).toThrow('must end in .zip');
  expect(contentsOf(folder)).toEqual(MOD);
});
