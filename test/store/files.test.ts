import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFileWhole } from '../../src/node/files.js';
import { FILES } from '../sim/support.js';
import { gen2vm, MAIN, scratch } from '../support/cli.js';
import { contentsOf, modFiles, under, zipFile } from './support.js';

const BATTLE = ['battle', FILES[0], FILES[1]];

test('a write goes through links, even to a file that is not there yet', () => {
  const folder = scratch({ 'deep/old': 'old', 'deep/deeper/a': '' });
  const links = { first: 'second', second: 'deep/old', short: 'deep/deeper', 'deep/deeper/up': '../new' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  writeFileWhole(join(folder, 'first'), 'one');
  writeFileWhole(join(folder, 'short/up'), 'two');
  expect(contentsOf(join(folder, 'deep'))).toEqual({ old: 'one', new: 'two', 'deeper/a': '' });
  for (const name of Object.keys(links)) expect(lstatSync(join(folder, name)).isSymbolicLink()).toBe(true);
});

test.each([0o600, 0o666])('a file keeps its permissions (%#), whatever the length of its name', (mode) => {
  const name = 'a'.repeat(255);
  const file = join(scratch({ [name]: 'old' }), name);
  chmodSync(file, mode);
  writeFileWhole(file, 'new');
  expect(statSync(file).mode & 0o777).toBe(mode);
});

test.each([
  ['a.txt', 'it is read-only'],
  ['link', 'it is read-only'],
  ['a.txt/x.json', 'not a directory'],
  ['absent/x.json', 'no such file or directory'],
  ['absent/', 'it is a folder'],
  ['.', 'it is a folder'],
  ['loop', 'too many symbolic links encountered'],
  ['x'.repeat(256), 'name too long'],
])('a path that cannot be written is refused, with nothing changed (%#)', (name, reason) => {
  const folder = scratch({ 'a.txt': 'old' });
  chmodSync(join(folder, 'a.txt'), 0o444);
  symlinkSync('a.txt', join(folder, 'link'));
  symlinkSync('loop', join(folder, 'loop'));
  const path = join(folder, name);
  expect(() => writeFileWhole(path, 'new')).toThrow(`Cannot write ${path}: ${reason}.`);
  expect(contentsOf(folder)).toEqual({ 'a.txt': 'old' });
});

test('--save is refused before the battle is played', () => {
  const result = gen2vm([...BATTLE, '--save', 'a.txt/x.json'], { cwd: scratch({ 'a.txt': '' }) });
  expect(result).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'error: Cannot write a.txt/x.json: not a directory.\n',
  });
});

test.each([
  ['--save', () => [...BATTLE, '--seed', '1', '--save', 'a.json']],
  ['pack', () => ['mods', 'pack', 'alpha']],
  ['new', () => ['mods', 'new', 'beta', '--out', 'alpha/beta']],
  ['install', () => ['mods', 'install', zipFile(modFiles('alpha')), '--yes', '--mods-dir', '.']],
  ['disable', () => ['mods', 'disable', 'alpha', '--mods-dir', '.']],
])('%s with no room to write fails in one line, and changes nothing', (_, args) => {
  const files = under('alpha/', modFiles('alpha'));
  const cwd = scratch(files);
  const limited = ['-c', 'ulimit -f 0 && exec "$@"', 'sh', process.execPath, MAIN, ...args()];
  const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*Cannot write .*: file too large\.\n$/)]);
  expect([readdirSync(cwd), contentsOf(cwd)]).toEqual([['alpha'], files]);
});
