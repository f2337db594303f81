import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { contentsOf, modFiles, storeIn, storeWith, under, zipFile } from '../store/support.js';
import { gen2vm, ROOT, scratch } from '../support/cli.js';

const OLD = modFiles('alpha');
const NEW = { ...modFiles('alpha', { version: '2.0.0' }), 'added.txt': 'new' };
const PRELOAD = `--import ${pathToFileURL(join(ROOT, 'test/store/kill-at.js'))}`;

const GIT = { '.git/HEAD': 'mine' };

const killedAt = (point, signal = 'SIGKILL') => ({
  env: { ...process.env, NODE_OPTIONS: PRELOAD, KILL_AT: `${point}`, KILL_WITH: signal },
});

/** Yields a store for each point at which the command can be killed, as the kill left it. */
async function* interruptionsOf(args) {
  const installed = await storeWith(OLD);
  for (let point = 1; ; point++) {
    const folder = scratch(under('alpha/', GIT));
    cpSync(installed.folder, folder, { recursive: true });
    const { status } = gen2vm(['mods', ...args, '--mods-dir', folder], killedAt(point));
    if (status !== null) return expect(status).toBe(0);
    yield storeIn(folder);
  }
}

test('killed at any point, a replacement leaves one whole mod, and the next change works', async () => {
  const zip = zipFile(NEW);
  const outcomes = new Set();
  for await (const store of interruptionsOf(['install', zip, '--yes'])) {
    expect(store.list()).toMatchObject([{ id: 'alpha', problem: undefined }]);
    const [{ version, folder }] = store.list();
    expect(store.select({ mods: ['alpha'] })).toEqual([folder]);
    expect(contentsOf(folder)).toMatchObject(version === '1.0.0' ? OLD : NEW);
    outcomes.add(folder.includes('.previous-') ? 'old, moved aside' : version);

    expect(contentsOf((await store.install(zip, { replace: true })).folder)).toEqual({ ...NEW, ...GIT });
    store.remove('alpha');
    expect(store.list()).toEqual([]);
  }
  expect([...outcomes]).toEqual(['1.0.0', 'old, moved aside', '2.0.0']);
});

test('killed at any point, a removal leaves the whole mod or none of it', async () => {
  const counts = new Set();
  for await (const store of interruptionsOf(['remove', 'alpha'])) {
    for (const { folder } of store.list()) expect(contentsOf(folder)).toEqual({ ...OLD, ...GIT });
    expect(Object.values(contentsOf(store.folder))).toContain('mine');
    counts.add(store.list().length);
  }
  expect([...counts]).toEqual([1, 0]);
});

test('a mod that is removed after an interrupted replacement does not come back', () => {
  for (const files of [
    under('.previous-alpha/', OLD),
    { ...under('.previous-alpha/', OLD), ...under('alpha/', NEW) },
  ]) {
    const store = storeIn(scratch(files));
    store.remove('alpha');
    expect(store.list()).toEqual([]);
  }
});

test.each([
  ['SIGINT', 3, (zip) => ['mods', 'install', zip, '--mods-dir', '.'], ['alpha']],
  ['SIGTERM', 2, (_, mod) => ['mods', 'pack', mod], ['alpha-1.0.0.zip']],
  ['SIGINT', 2, () => ['battle', 'trainer:Whitney', 'trainer:Bugsy', '--save', 'a.json'], ['a.json']],
])('%s during a write ends the command, and leaves no draft (%#)', (signal, point, args, names) => {
  const cwd = scratch();
  const { status } = gen2vm(args(zipFile(NEW), scratch(OLD)), { cwd, ...killedAt(point, signal) });
  expect([status, readdirSync(cwd)]).toEqual([null, names]);
});
