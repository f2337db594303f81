import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { contentsOf, modFiles, storeIn, under, zipFile } from '../store/support.js';
import { gen2vm, ROOT, scratch } from '../support/cli.js';

const OLD = modFiles('alpha');
const NEW = { ...modFiles('alpha', { version: '2.0.0' }), 'added.txt': 'new' };
const PRELOAD = `--import ${pathToFileURL(join(ROOT, 'test/store/kill-at.js'))}`;

/** Yields a store for each point at which the command can be killed, as the kill left it. */
function* interruptionsOf(args) {
  for (let point = 1; ; point++) {
    const folder = scratch(under('alpha/', OLD));
    const env = { ...process.env, NODE_OPTIONS: PRELOAD, KILL_AT: `${point}` };
    const { status } = gen2vm(['mods', ...args, '--mods-dir', folder], { env });
    if (status !== null) return expect(status).toBe(0);
    yield storeIn(folder);
  }
}

test('killed at any point, a replacement leaves one whole mod, and the next change works', async () => {
  const zip = zipFile(NEW);
  const outcomes = new Set();
  for (const store of interruptionsOf(['install', zip, '--yes'])) {
    expect(store.list()).toMatchObject([{ id: 'alpha', problem: undefined }]);
    const [{ version, folder }] = store.list();
    expect(store.select({ mods: ['alpha'] })).toEqual([folder]);
    expect(contentsOf(folder)).toEqual(version === '1.0.0' ? OLD : NEW);
    outcomes.add(folder.includes('.previous-') ? 'old, moved aside' : version);

    expect(contentsOf((await store.install(zip, { replace: true })).folder)).toEqual(NEW);
    store.remove('alpha');
    expect(store.list()).toEqual([]);
  }
  expect([...outcomes]).toEqual(['1.0.0', 'old, moved aside', '2.0.0']);
});

test('killed at any point, a removal leaves the whole mod or none of it', () => {
  const counts = new Set();
  for (const store of interruptionsOf(['remove', 'alpha'])) {
    for (const { folder } of store.list()) expect(contentsOf(folder)).toEqual(OLD);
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
    expect(contentsOf(store.folder)).toEqual({});
  }
});
