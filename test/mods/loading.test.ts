import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRules } from 'gen2vm';
import { loadMod, loadModFolder, loadRules, parseManifest, readManifest, scaffoldMod } from 'gen2vm/node';
import { describe, expect, it } from 'vitest';
import { ROOT, scratch } from '../support/cli.js';
import { example, refusal } from './support.js';

const manifest = (fields = {}) =>
  JSON.stringify(
    { id: 'alpha', name: 'Alpha', version: '1.0.0', api_version: 1, entry: 'index.ts', ...fields },
    null,
    2,
  );
const surfAt = (power) =>
  `export function register(host) {\n  host.patchContent('move', 'Surf', { power: ${power} });\n}\n`;
const codeMod = (code, files = {}) => scratch({ 'mod.json': manifest(), 'index.ts': code, ...files });
const dataMod = (data) => scratch({ 'mod.json': manifest({ entry: 'data.json' }), 'data.json': data });
const surfOf = async (folder) => (await loadRules([folder])).content.move.get('Surf').power;
const hashOf = async (folder) => (await loadMod(folder)).hash;
const failureOf = (folder) =>
  loadRules([folder]).then(
    () => 'accepted',
    ({ code, message }) => `${code} ${message}`,
  );

describe('a manifest', () => {
  it('is read without running any code', () => {
    expect(readManifest(codeMod('throw new Error("ran")'))).toEqual(JSON.parse(manifest()));
  });

  it.each([
    [{ id: 'My Mod' }, 'field id: Use up to 64 lower-case letters'],
    [{ id: '-a' }, 'field id'],
    [{ id: 'gen2' }, "the game's own id"],
    [{ name: undefined }, 'field name: Give the name'],
    [{ version: 1 }, 'field version: Give three numbers'],
    [{ version: '1.0' }, 'field version'],
    [{ api_version: 2 }, 'api_version is the number 1'],
    [{ api_version: undefined, apiVersion: 1 }, 'Did you mean "api_version"'],
    [{ entry: 'index.py' }, 'Name a .ts, .js or .mjs file'],
    ...['/etc/a.js', '../a.js', 'a/../../a.js', '..\\a.js', 'C:\\a.js', '\\\\host\\a.js', 'file:///a.js'].map(
      (entry) => [{ entry }, "stays inside the mod's folder"],
    ),
    [{ dependencies: ['beta'] }, 'field dependencies: Give a range of versions for each id'],
    [{ dependencies: { beta: 'latest' } }, 'field dependencies.beta: Give a range'],
  ])('with %j is refused', (fields, words) => {
    const said = refusal(() => parseManifest(manifest(fields), 'mod.json'));
    expect(said).toMatch(/^invalid_manifest .*mod\.json, field/);
    expect(said).toContain(words);
  });

  it.each([
    ['{\n  "id": "a",\n}', 'mod.json, line 2: JSON allows no comma after the last item'],
    ['{\n  // mine\n}', 'mod.json, line 2: // is not JSON'],
    ['{\n  "id": “a”\n}', 'mod.json, line 2: “a” is not JSON'],
    ['{\n  "id": "a"\n  "name": "A"\n}', 'mod.json, line 3: this is not valid JSON'],
    ['{\n  "id": "a",\n  "id": "b"\n}', 'mod.json, line 3: "id" stands twice'],
    ['['.repeat(100_000), 'nests more than 32 deep'],
    ['', 'not valid JSON'],
    ['null', 'expected object'],
  ])('that is not sound JSON is refused (%#)', (text, words) => {
    expect(refusal(() => parseManifest(text, 'mod.json'))).toContain(words);
  });
});

describe('a mod with code', () => {
  it.each(['index.ts', 'index.js', 'lib/index.mjs'])('loads from %s, and anew once edited', async (entry) => {
    const helper = entry.replace('index', 'power');
    const folder = scratch({
      'mod.json': manifest({ entry }),
      [entry]: `import { power } from './${helper.replace('lib/', '').replace('.ts', '.js')}';\n${surfAt('power')}`,
      [helper]: 'export const power = 1;',
    });
    const before = await loadRules([folder]);
    writeFileSync(join(folder, helper), 'export const power = 2;');
    const after = await loadRules([folder]);
    expect([before, after].map(({ content }) => content.move.get('Surf').power)).toEqual([1, 2]);
    expect(after.fingerprint).not.toBe(before.fingerprint);
  });

  it('sees an edit to JSON that it imports', async () => {
    const folder = codeMod(`import power from './power.json';\n${surfAt('power')}`, { 'power.json': '1' });
    expect(await surfOf(folder)).toBe(1);
    writeFileSync(join(folder, 'power.json'), '2');
    expect(await surfOf(folder)).toBe(2);
  });

  it('is given its manifest', async () => {
    expect(await surfOf(codeMod(surfAt('manifest.name.length').replace('host', 'host, manifest')))).toBe(5);
  });

  it('imports types and values of the built package, in a thread too, wherever it lies', () => {
    const code = `import type { Mod } from 'gen2vm';\nimport { CHOICE_COUNT } from 'gen2vm';\n${surfAt('CHOICE_COUNT as number')}`;
    const folder = scratch({
      'node_modules/a b#é/mod.json': manifest(),
      'node_modules/a b#é/index.ts': code,
      'main.mjs': `
        import { isMainThread, Worker } from 'node:worker_threads';
        import { loadRules } from '${pathToFileURL(join(ROOT, 'dist/node/index.js'))}';
        console.log((await loadRules(['node_modules/a b#é'])).content.move.get('Surf').power);
        if (isMainThread) new Worker(new URL(import.meta.url));`,
    });
    const { stdout, stderr } = spawnSync(process.execPath, ['main.mjs'], {
      cwd: folder,
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0' },
    });
    expect([stdout, stderr]).toEqual(['12\n12\n', '']);
  });

  it.each([
    ['export const other = 1;', 'must have "export function register(host) {…}"'],
    ['\nlet = =', 'index.ts:2:'],
    ['throw new Error("at the top")', 'failed to load: at the top'],
    ['import pad from "no-such-package"; pad();', "Cannot find module 'no-such-package'"],
    ['await 0; export {};', 'Top-level await'],
  ])('fails in one line: %j', async (code, words) => {
    const said = await failureOf(codeMod(code));
    expect(said).toMatch(/^invalid_entry Mod "alpha": .*$/);
    expect(said).toContain(words);
  });

  it('is refused when its entry is missing, or is a link that leaves its folder', async () => {
    const folder = scratch({ 'mod/mod.json': manifest(), 'outside.ts': surfAt(1) });
    expect(await failureOf(join(folder, 'mod'))).toContain('does not exist');
    symlinkSync(join(folder, 'outside.ts'), join(folder, 'mod/index.ts'));
    expect(await failureOf(join(folder, 'mod'))).toContain('is a link that leaves its folder');
  });

  it('has one hash whatever its place, line ends and stray files', async () => {
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const strays = {
      '.DS_Store': 'a',
      '.git/HEAD': 'b',
      'node_modules/x/index.js': 'c',
      'replay.json': '{}',
      'index.ts~': '',
    };
    const hash = await hashOf(codeMod(surfAt(1)));
    expect(await hashOf(codeMod(windows(surfAt(1)), { ...strays, 'mod.json': windows(manifest()) }))).toBe(hash);
    expect(await hashOf(codeMod(surfAt(2)))).not.toBe(hash);
    // Saved battles carry it, so it must not change from one release to the next.
    expect(hash).toMatchInlineSnapshot(`"b4c8e704451fb4d9e7eb4177983befd606da0347a7b314df72f5d498ac085041"`);
  });
});

describe('a mod that is data alone', () => {
  const data = JSON.stringify({ patches: { move: { Surf: { power: 80 } } } }, null, 2);

  it('runs no code that lies beside it', async () => {
    const folder = dataMod(data);
    writeFileSync(join(folder, 'index.ts'), 'throw new Error("ran")');
    expect(await surfOf(folder)).toBe(80);
  });

  it('reads the same as Windows saves it', async () => {
    const folder = dataMod(Buffer.from(`\uFEFF${data.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect([await surfOf(folder), await hashOf(folder)]).toEqual([80, await hashOf(dataMod(data))]);
  });

  it('patches by number, replaces a list by byte and sets quirks', async () => {
    const patches = { move: { 57: { power: 1 }, 9000: { power: 1 } } };
    const rules = await loadRules([
      dataMod(JSON.stringify({ patches, effects: [{ byte: 0, list: ['haze'] }], quirks: { statWrap: false } })),
    ]);
    expect([rules.content.move.get('Surf').power, rules.effects[0].list, rules.quirks.statWrap]).toEqual([
      1,
      ['haze'],
      false,
    ]);
    expect(rules.warnings).toEqual(['Mod "alpha": there is no move 9000, so its patch was skipped.']);
  });

  it.each([
    [{ patch: {} }, 'data.json, field patch: There is no such field. Did you mean "patches"'],
    [{ content: { moves: [] } }, 'field content.moves: There is no such field. Did you mean "move"'],
    [{ content: { move: [{ name: 'A', powr: 1 }] } }, 'field content.move.0.powr'],
    [
      { patches: { species: { Mew: { stats: { speed: 300 } } } } },
      'field patches.species.Mew.stats.speed: Expected a whole number',
    ],
    [{ patches: { species: { Mewthree: {} } } }, 'no species "Mewthree" to patch'],
    [{ effects: [{ list: ['haze'] }] }, 'Give it a "name" or a "byte"'],
    [{ effects: [{ name: 'a', list: [{ run: 'x' }] }] }, 'field effects.0.list.0: Expected a command'],
    [{ flags: [{ name: 'a', scope: 'side', hooks: {} }] }, 'field flags.0.hooks'],
  ])('with %j is refused', async (given, words) => {
    expect(await failureOf(dataMod(JSON.stringify(given)))).toContain(words);
  });
});

describe('a folder of mods', () => {
  const files = (id, data, dependencies) => ({
    [`${id}/mod.json`]: manifest({ id, entry: 'data.json', dependencies }),
    [`${id}/data.json`]: JSON.stringify(data),
  });
  const adding = (name, rest) => ({ content: { move: [{ name, ...rest }] } });

  it('loads past those that fail, and lists them with their dependents', async () => {
    const { rules, mods, skipped } = await loadModFolder(
      scratch({
        ...files('a-needs-later', adding('First'), { 'z-good': '^1.0.0' }),
        ...files('b-fails-to-link', adding('Wanted', { type: 'Sound' })),
        ...files('c-wants-its-name', adding('Wanted')),
        ...files('d-conflicts', adding('Wanted')),
        ...files('e-needs-broken', {}, { 'b-fails-to-link': '*' }),
        ...files('f-needs-e', {}, { 'e-needs-broken': '*' }),
        ...files('g-fails-to-register', { effects: [{ byte: 7, list: ['haze'] }] }),
        ...files('h-fails-to-load', { oops: 1 }),
        ...files('i-needs-h', {}, { 'h-fails-to-load': '*' }),
        ...files('j-cycle', {}, { 'k-cycle': '*' }),
        ...files('k-cycle', {}, { 'j-cycle': '*' }),
        ...files('z-good', {}),
        'no-manifest/notes.txt': '',
        'README.md': '',
        '.git/HEAD': '',
      }),
    );
    expect(mods.map(({ id }) => id).sort()).toEqual(['a-needs-later', 'c-wants-its-name', 'z-good']);
    expect(rules.ownerOf('move', 'Wanted')).toBe('c-wants-its-name');
    expect(Object.fromEntries(skipped.map(({ id, error }) => [id, error.code]))).toEqual({
      'b-fails-to-link': expect.any(String),
      'd-conflicts': 'duplicate_claim',
      'e-needs-broken': 'missing_dependency',
      'f-needs-e': 'missing_dependency',
      'g-fails-to-register': 'reserved_effect',
      'h-fails-to-load': 'invalid_content',
      'i-needs-h': 'missing_dependency',
      'j-cycle': 'cyclic_dependency',
      'k-cycle': 'cyclic_dependency',
      undefined: 'invalid_manifest',
    });
    expect(skipped.find(({ id }) => id === 'f-needs-e').error.message).toContain('"e-needs-broken", which was skipped');
  });

  it('keeps the first of two copies of a mod', async () => {
    const folder = scratch();
    for (const name of ['one', 'two']) cpSync(example('rebalance'), join(folder, name), { recursive: true });
    const { mods, skipped } = await loadModFolder(folder);
    expect([mods.length, skipped.map(({ error }) => error.code)]).toEqual([1, ['duplicate_claim']]);
  });

  it('holds the examples, which all load together', async () => {
    const { mods, skipped, rules } = await loadModFolder(example(''));
    expect([mods.length, skipped, rules.warnings]).toEqual([readdirSync(example('')).length, [], []]);
    expect(createRules({ mods: mods.toReversed() }).fingerprint).toBe(rules.fingerprint);
  });
});

describe('a new mod', () => {
  it('loads beside others, whatever its id', async () => {
    const folder = scratch();
    for (const id of ['my-mod', '2_fast', 'a'.repeat(64)]) scaffoldMod(id, join(folder, id));
    expect(await loadModFolder(folder)).toMatchObject({ mods: { length: 3 }, skipped: [] });
  });

  it('passes its own test', () => {
    const folder = scratch();
    scaffoldMod('my-mod', folder);
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(ROOT, join(folder, 'node_modules/gen2vm'), 'junction');
    symlinkSync(join(ROOT, 'node_modules/vitest'), join(folder, 'node_modules/vitest'), 'junction');
    const run = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--reporter=json'];
    const { stdout } = spawnSync(process.execPath, run, { cwd: folder, encoding: 'utf8' });
    expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 1 });
  });

  it('overwrites nothing, and needs a sound id', () => {
    const folder = scratch({ 'index.ts': 'mine' });
    expect(refusal(() => scaffoldMod('my-mod', folder))).toContain('already exists');
    for (const id of ['../up', '', '-'])
      expect(refusal(() => scaffoldMod(id, join(folder, 'new')))).toContain('field id');
    expect([readdirSync(folder), readFileSync(join(folder, 'index.ts'), 'utf8')]).toEqual([['index.ts'], 'mine']);
  });
});
