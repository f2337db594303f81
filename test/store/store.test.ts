import { existsSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadRules, SHIPPED_MODS } from 'gen2vm/node';
import { scratch } from '../support/cli.js';
import { contentsOf, folderOfMods, modFiles, storeIn, storeWith, under, zipFile } from './support.js';

const OLD = { ...modFiles('alpha'), 'dropped.txt': 'old' };
const NEW = { ...modFiles('alpha', { version: '2.0.0' }), 'added.txt': 'new' };
const needs = (...ids) => ({ dependencies: Object.fromEntries(ids.map((id) => [id, '*'])) });
const enabledIn = (store) => store.list().flatMap(({ id, enabled }) => (enabled ? [id] : []));

describe('replacing a mod', () => {
  test('is refused unless it is agreed to', async () => {
    const store = storeIn(scratch(under('alpha/', OLD)));
    const asked = [];
    const decline = (installed, incoming) => (asked.push(installed.version, incoming.version), false);
    await expect(store.install(zipFile(NEW))).rejects.toMatchObject({ code: 'already_installed' });
    await expect(store.install(zipFile(NEW), { replace: decline })).rejects.toThrow('was not replaced');
    expect(asked).toEqual(['1.0.0', '2.0.0']);
    expect(contentsOf(store.folder)).toEqual(under('alpha/', OLD));
  });

  test('removes the files that were dropped, and leaves nothing else behind', async () => {
    const store = await storeWith(OLD);
    expect(await store.install(zipFile(NEW), { replace: true })).toMatchObject({ version: '2.0.0', replaced: true });
    expect(contentsOf(store.folder)).toEqual(under('alpha/', NEW));
    expect(readdirSync(store.folder)).toEqual(['alpha']);
  });

  test('with a zip that is refused keeps the old one', async () => {
    const store = storeIn(scratch(under('alpha/', OLD)));
    await expect(store.install(zipFile({ ...NEW, '../out': '' }), { replace: true })).rejects.toThrow('leaves');
    expect(contentsOf(store.folder)).toEqual(under('alpha/', OLD));
  });

  test('keeps it disabled', async () => {
    const store = storeIn(scratch(under('alpha/', OLD)));
    store.disable('alpha');
    expect(await store.install(zipFile(NEW), { replace: true })).toMatchObject({ enabled: false });
  });

  test("that was copied in under another name spares that name's owner", async () => {
    const store = storeIn(scratch(under('beta/', OLD)));
    await expect(store.install(zipFile(modFiles('beta')), { replace: true })).rejects.toThrow('is in the way');
    await store.install(zipFile(NEW), { replace: true });
    expect(contentsOf(join(store.folder, 'beta'))).toEqual(NEW);
  });

  test('or removing one, spares the folder that it links to', async () => {
    const source = scratch(OLD);
    const store = storeIn(scratch());
    symlinkSync(source, join(store.folder, 'alpha'));
    expect(store.remove('alpha')).toMatchObject({ version: '1.0.0' });
    symlinkSync(source, join(store.folder, 'alpha'));
    await store.install(zipFile(NEW), { replace: true });
    expect(contentsOf(source)).toEqual(OLD);
  });

  test('clears away what an interrupted one left long ago, but not one that may be under way', async () => {
    const names = ['.gen2vm-draft-new', '.gen2vm-draft-old', '.scratch-sketch'];
    const store = storeIn(scratch(Object.fromEntries(names.map((name) => [`${name}/alpha/a`, '']))));
    for (const name of names.slice(1)) utimesSync(join(store.folder, name), 0, 0);
    await store.install(zipFile(NEW));
    expect(readdirSync(store.folder)).toEqual(['.gen2vm-draft-new', '.scratch-sketch', 'alpha']);
  });
});

describe('the list', () => {
  test('of a folder that does not exist is empty, and does not make it', () => {
    const store = storeIn();
    expect(store.list()).toEqual([]);
    expect(existsSync(store.folder)).toBe(false);
  });

  test('says why each mod is refused', () => {
    const folder = folderOfMods({
      fine: needs('bugfixes'),
      future: { api_version: 2 },
      headless: { entry: 'gone.ts' },
      lonely: needs('absent'),
      indirect: needs('lonely'),
      picky: { dependencies: { fine: '^2.0.0' } },
      chicken: needs('egg'),
      egg: needs('chicken'),
      follower: needs('future'),
      one: { id: 'twin' },
      other: { id: 'twin' },
    });
    symlinkSync('nowhere', join(folder, 'moved'));
    const problems = storeIn(folder)
      .list()
      .map(({ id, problem }) => [id, problem]);
    expect(Object.fromEntries(problems)).toEqual({
      fine: undefined,
      future: expect.stringContaining('api_version'),
      headless: expect.stringContaining('gone.ts, does not exist'),
      lonely: expect.stringContaining('needs mod "absent"'),
      indirect: expect.stringContaining('needs mod "absent"'),
      picky: expect.stringContaining('needs mod "fine" ^2.0.0, but has 1.0.0'),
      chicken: expect.stringContaining('chicken → egg → chicken'),
      egg: expect.stringContaining('cycle'),
      follower: expect.stringContaining('"future", which is refused'),
      twin: expect.stringContaining('installed in both'),
      moved: expect.stringContaining('no such folder'),
    });
  });
});

describe('enabling', () => {
  test('stores only the disabled ids', () => {
    const store = storeIn(folderOfMods({ alpha: {}, beta: {}, gamma: {} }));
    store.disable('alpha');
    store.disable('beta');
    store.enable('alpha');
    expect(JSON.parse(contentsOf(store.folder)['disabled.json'])).toEqual({ version: 1, disabled: ['beta'] });
    expect(enabledIn(store)).toEqual(['alpha', 'gamma']);
  });

  test.each(['', '{"version": 1, "disabled": ["alpha"', 'null', '{"version": 1, "disabled": "alpha"}'])(
    'counts all as enabled when the list reads %j',
    (text) => {
      const store = storeIn(folderOfMods({ alpha: {}, beta: {} }));
      writeFileSync(join(store.folder, 'disabled.json'), text);
      expect(enabledIn(store)).toEqual(['alpha', 'beta']);
      store.disable('beta');
      expect(enabledIn(store)).toEqual(['alpha']);
      expect(contentsOf(store.folder)['.kept-disabled.json']).toBe(text);
      expect(store.warnings).toEqual([expect.stringContaining('disabled.json is damaged')]);
    },
  );

  test('is forgotten with a mod that is removed', async () => {
    const store = await storeWith(OLD);
    store.disable('alpha');
    store.remove('alpha');
    expect(readdirSync(store.folder)).toEqual(['disabled.json']);
    expect(contentsOf(store.folder)['disabled.json']).not.toContain('alpha');
  });

  test('starts afresh for a mod that was deleted by hand', async () => {
    const store = storeIn(folderOfMods({ alpha: {} }));
    rmSync(store.disable('alpha').folder, { recursive: true });
    expect(await store.install(zipFile(NEW))).toMatchObject({ enabled: true });
  });

  test.each(['enable', 'disable', 'remove'])('%s takes only the id of an installed mod', (action) => {
    const folder = scratch({ ...under('mods/alpha/', OLD), ...under('beside/', OLD) });
    const before = contentsOf(folder);
    const store = storeIn(join(folder, 'mods'));
    expect(() => store[action]('alpah')).toThrow('Did you mean "alpha"?');
    for (const id of ['../beside', '.', '']) expect(() => store[action](id)).toThrow('No mod');
    expect(contentsOf(folder)).toEqual(before);
  });
});

describe('selecting', () => {
  const selected = (store, selection) => store.select(selection).map((folder) => basename(folder));

  test('takes nothing unasked, and with installed all that are enabled', () => {
    const store = storeIn(folderOfMods({ alpha: {}, beta: {} }));
    store.disable('alpha');
    expect(selected(store, {})).toEqual([]);
    expect(selected(store, { installed: true })).toEqual(['beta']);
    expect(selected(store, { installed: true, mods: ['alpha', 'beta'] })).toEqual(['alpha', 'beta']);
  });

  test("brings an installed mod's dependencies, even disabled or shipped ones", async () => {
    const store = storeIn(folderOfMods({ top: needs('middle'), middle: needs('base', 'gen2ou'), base: {}, other: {} }));
    store.disable('base');
    const rules = await loadRules(store.select({ mods: ['top'] }));
    expect(rules.mods.map(({ id }) => id)).toEqual(['base', 'gen2ou', 'middle', 'top']);
  });

  test('lets a named folder stand in for an installed dependency', () => {
    const store = storeIn(folderOfMods({ top: needs('base'), base: {} }));
    const draft = scratch(modFiles('base'));
    expect(store.select({ mods: ['top', draft] })).toEqual([join(store.folder, 'top'), draft]);
  });

  test('adds nothing installed to a mod that is named by its path', () => {
    const draft = scratch(modFiles('top', needs('base')));
    expect(storeIn(folderOfMods({ base: {} })).select({ mods: [draft] })).toEqual([draft]);
  });

  test('does not choose between a shipped and an installed mod', () => {
    expect(storeIn().select({ mods: ['gen2ou'] })).toEqual([SHIPPED_MODS.gen2ou]);
    const store = storeIn(folderOfMods({ gen2ou: {} }));
    expect(() => store.select({ mods: ['gen2ou'] })).toThrow(/the installed mod .* or the shipped mod/);
  });

  test('warns when there is nothing installed to select', () => {
    const store = storeIn();
    expect(store.select({ installed: true })).toEqual([]);
    expect(store.warnings).toEqual([`No mods are installed in ${store.folder}.`]);
  });
});

test('a store from version 1 opens', () => {
  const store = storeIn(join(import.meta.dirname, 'fixtures/store-v1'));
  expect(store.list()).toMatchObject([
    { id: 'loud', enabled: true, problem: undefined },
    { id: 'quiet', enabled: false, problem: undefined },
  ]);
  expect(store.feeds.addresses()).toEqual(['https://127.0.0.1/index.json']);
});
