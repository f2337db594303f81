import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packMod } from 'gen2vm/node';
import { gen2vm, scratch } from '../support/cli.js';
import { contentsOf, modFiles, saved, storeIn, storeWith, under, zipFile } from './support.js';

const OLD = { ...modFiles('alpha'), 'notes/dropped.txt': 'old' };
const NEW = { ...modFiles('alpha', { version: '2.0.0' }), 'added.txt': 'new' };
const MINE = { '.git/HEAD': 'mine', 'notes/mine.txt': 'mine', 'node_modules/a/index.js': 'mine' };
const FIXTURES = join(import.meta.dirname, 'fixtures');

const upgrade = (store) => store.install(zipFile(NEW), { replace: true });

/** A store whose user has written these files into an installed mod. */
async function storeAfter(edits) {
  const store = await storeWith(OLD);
  cpSync(scratch(edits), join(store.folder, 'alpha'), { recursive: true });
  return store;
}

describe('a folder that is no mod', () => {
  const STRAY = { 'alpha/team.txt': 'mine', '.previous-beta/a.txt': 'mine', ...under('gamma/', modFiles('gamma')) };

  test('is not listed, selected, removed or overwritten', async () => {
    const store = storeIn(scratch(STRAY));
    expect(store.list()).toMatchObject([{ id: 'gamma' }]);
    expect(store.select({ installed: true })).toEqual([join(store.folder, 'gamma')]);
    expect(() => store.remove('alpha')).toThrow('No mod "alpha"');
    await expect(upgrade(store)).rejects.toThrow('is in the way');
    expect(contentsOf(store.folder)).toEqual(STRAY);
  });

  test('is not replaced when it is a file or a link either', async () => {
    await expect(upgrade(storeIn(scratch({ alpha: 'mine' })))).rejects.toThrow('is in the way');
    const store = storeIn(scratch());
    symlinkSync(scratch({ a: 'mine' }), join(store.folder, 'alpha'));
    await expect(upgrade(store)).rejects.toThrow('is in the way');
  });

  test('is told from an installed mod that has lost its manifest', async () => {
    const store = await storeWith(OLD);
    rmSync(join(store.folder, 'alpha/mod.json'));
    expect(store.list()).toMatchObject([{ id: 'alpha', problem: expect.stringContaining('mod.json') }]);
    store.remove('alpha');
    expect(readdirSync(store.folder)).toEqual([]);
  });
});

describe('what the user added to a mod', () => {
  test('stays in place through an upgrade, a removal and a new installation', async () => {
    const store = await storeAfter(MINE);
    expect([...(await upgrade(store)).stayed].sort()).toEqual(['.git', 'node_modules', 'notes/mine.txt']);
    expect(contentsOf(store.folder)).toEqual(under('alpha/', { ...NEW, ...MINE }));
    store.remove('alpha');
    expect([store.list(), contentsOf(store.folder)]).toEqual([[], under('alpha/', MINE)]);
    await store.install(zipFile(OLD));
    expect(contentsOf(store.folder)).toEqual(under('alpha/', { ...OLD, ...MINE }));
  });

  test.each([
    ['an edit', { 'data.json': '{ }' }],
    ['an edit to a file that is dropped', { 'notes/dropped.txt': 'mine' }],
    ['a file whose name the new version takes', { 'added.txt': 'mine' }],
  ])('is kept aside if it is %s', async (_, edits) => {
    const { folder, keptIn } = await upgrade(await storeAfter(edits));
    expect([contentsOf(folder), contentsOf(keptIn)]).toEqual([NEW, { ...OLD, ...edits }]);
  });

  test('to a repository that came in the zip is kept with that repository', async () => {
    const store = await storeWith({ ...OLD, '.git/HEAD': 'theirs' });
    cpSync(scratch({ '.git/commit': 'mine' }), join(store.folder, 'alpha'), { recursive: true });
    expect(contentsOf(join(store.remove('alpha').keptIn, '.git'))).toEqual({ HEAD: 'theirs', commit: 'mine' });
  });

  test('is never overwritten by what is kept later', async () => {
    const store = await storeAfter({ 'data.json': 'first' });
    const first = await upgrade(store);
    cpSync(scratch({ 'data.json': 'second' }), first.folder, { recursive: true });
    const kept = [first, store.remove('alpha')].map(({ keptIn }) => contentsOf(keptIn)['data.json']);
    expect([kept, store.list()]).toEqual([['first', 'second'], []]);
  });

  test('does not include what a file browser leaves', async () => {
    const store = await storeAfter({ '.DS_Store': 'x', 'notes/Thumbs.db': 'x' });
    store.remove('alpha');
    expect(readdirSync(store.folder)).toEqual([]);
  });
});

test('a mod with a folder that was made read-only is moved aside whole', async () => {
  const store = await storeWith(OLD);
  chmodSync(join(store.folder, 'alpha/notes'), 0o555);
  const { keptIn } = store.remove('alpha');
  chmodSync(join(keptIn, 'notes'), 0o755);
  expect([store.list(), contentsOf(keptIn)]).toEqual([[], OLD]);
});

test("removing an author's own folder loses no file, and says where each is", () => {
  const cwd = scratch(under('alpha/', { ...OLD, '.git/HEAD': 'mine' }));
  const { stdout } = gen2vm(['mods', 'remove', 'alpha', '--mods-dir', '.'], { cwd });
  expect(stdout).toMatch(/still in .*alpha: \.git\.\n.*moved to .*\.kept-alpha\./);
  expect(contentsOf(cwd)).toEqual({ 'alpha/.git/HEAD': 'mine', ...under('.kept-alpha/', OLD) });
});

test('a store and an archive of version 1 upgrade, remove and pack', async () => {
  const store = storeIn(scratch());
  cpSync(join(FIXTURES, 'store-v1'), store.folder, { recursive: true });
  const archive = saved(readFileSync(join(FIXTURES, 'archive-v1.zip')));
  const source = join(FIXTURES, 'store-v1/loud');
  expect(contentsOf((await store.install(archive, { replace: true })).folder)).toEqual(contentsOf(source));
  expect(existsSync(store.remove('quiet').folder)).toBe(false);
  expect(store.list()).toMatchObject([{ id: 'loud', problem: undefined }]);
  expect(packMod(source, archive)).toMatchObject({ id: 'loud' });
});
