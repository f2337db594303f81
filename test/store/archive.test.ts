import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Gen2Error } from 'gen2vm';
import { unpackMod } from '../../src/node/store/archive.js';
import { MAX_ENTRIES, MAX_UNPACKED_SIZE } from '../../src/node/store/limits.js';
import { listZip } from '../../src/node/store/zip.js';
import { contentsOf, modFiles, saved, storeIn, under, zipOf } from './support.js';

const MOD = { ...modFiles('alpha'), 'notes/read me.txt': 'Hello, and hello again, and again.' };

async function installed(zip) {
  return contentsOf((await storeIn().install(saved(zip))).folder);
}

async function expectRefusal(zip, reason) {
  const store = storeIn();
  const error = await store.install(saved(zip)).catch((error) => error);
  expect(error).toBeInstanceOf(Gen2Error);
  expect(error.message).toMatch(/^Cannot install .*mod\.zip: /);
  expect(error.message).toMatch(reason);
  expect(readdirSync(dirname(store.folder))).toEqual([]);
}

/** Edits the local and the central header of a zip's last entry, from their flags on, where they agree. */
function editLastEntry(zip, edit) {
  edit(zip.subarray(zip.lastIndexOf('PK\x03\x04') + 6));
  edit(zip.subarray(zip.lastIndexOf('PK\x01\x02') + 8));
  return zip;
}

/** With each file's sizes after its data, as Finder writes them. */
function streamedZipOf(files) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, text] of Object.entries(files)) {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(strToU8(text), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

function zipWithUnicodePath(name) {
  const field = Buffer.from(`\x01----${name}`);
  field.writeUInt32LE(crc32('??.txt'), 1);
  return zipOf({ ...MOD, '??.txt': [strToU8('text'), { extra: { 0x7075: field } }] });
}

describe('a zip installs', () => {
  test.each(['', './', 'alpha/', 'Any name (1)/'])('with its mod under "%s"', async (prefix) => {
    expect(await installed(zipOf(under(prefix, MOD)))).toEqual(MOD);
  });

  test('as macOS makes it', async () => {
    const clutter = { 'alpha/': '', 'alpha/.DS_Store': 'x', '__MACOSX/alpha/._mod.json': 'x', '__MACOSX/mod.json': '' };
    expect(await installed(streamedZipOf({ ...clutter, ...under('alpha/', MOD) }))).toEqual(MOD);
  });

  test('as Windows makes it', async () => {
    const files = Object.entries({ 'notes/': '', 'Thumbs.db': 'x', ...MOD });
    const zip = zipOf(Object.fromEntries(files.map(([path, text]) => [`alpha\\${path.replace('/', '\\')}`, text])));
    expect(await installed(zip)).toEqual(MOD);
  });

  test('as Info-ZIP makes it with 64-bit headers', async () => {
    expect(await installed(readFileSync(join(import.meta.dirname, 'fixtures/zip64.zip')))).toEqual(MOD);
  });

  test('as Python makes it with 64-bit offsets', async () => {
    expect(await installed(readFileSync(join(import.meta.dirname, 'fixtures/zip64-offsets.zip')))).toEqual(MOD);
  });

  test('with its last block filled up, as tar writes it to a pipe', async () => {
    expect(await installed(Buffer.concat([zipOf(MOD), Buffer.alloc(5000)]))).toEqual(MOD);
  });

  test('with a name in the Unicode Path field', async () => {
    expect(await installed(zipWithUnicodePath('日本.txt'))).toEqual({ ...MOD, '日本.txt': 'text' });
  });

  test('uncompressed, and with an empty file', async () => {
    expect(await installed(zipOf({ ...MOD, empty: '' }, { level: 0 }))).toEqual({ ...MOD, empty: '' });
  });

  test.each([
    ['UTF-8', [0xc3, 0xa9], 'é.txt'],
    ['code page 437', [0x82, 0x81], 'éü.txt'],
  ])('with unmarked names in %s', async (_, bytes, name) => {
    const zip = zipOf({ ...MOD, 'XX.txt': 'text' });
    for (const place of [zip.indexOf('XX.txt'), zip.lastIndexOf('XX.txt')]) zip.set(bytes, place);
    expect(await installed(zip)).toEqual({ ...MOD, [name]: 'text' });
  });

  test('with a manifest saved as UTF-16', async () => {
    const zip = zipOf({ ...MOD, 'mod.json': Buffer.from(`\uFEFF${MOD['mod.json']}\r\n`, 'utf16le') });
    expect(await storeIn().install(saved(zip))).toMatchObject({ id: 'alpha', problem: undefined });
  });

  test("without what lies beside the mod's folder, and says so", async () => {
    const store = storeIn();
    const { folder } = await store.install(saved(zipOf({ 'INSTALL.txt': '', ...under('alpha/', MOD) })));
    expect(contentsOf(folder)).toEqual(MOD);
    expect(store.warnings).toEqual([expect.stringContaining('INSTALL.txt')]);
  });
});

describe('a zip is refused, with nothing written,', () => {
  test.each([
    ['no mod.json', { 'data.json': '{}' }, 'no mod.json'],
    ['nothing in it', {}, 'no mod.json'],
    ['two mods', { ...under('a/', MOD), ...under('b/', modFiles('beta')) }, 'more than one mod'],
    ['a mod within a mod', { ...MOD, ...under('b/', modFiles('beta')) }, 'more than one mod'],
    ['a mod two folders down', under('a/b/', MOD), 'too deep'],
    ['another api_version', modFiles('alpha', { api_version: 2 }), 'api_version'],
    ['an id that is a path', modFiles('../alpha'), 'id'],
    ['a manifest that is not JSON', { 'mod.json': '{' }, 'not valid JSON'],
    ['no entry', modFiles('alpha', { entry: 'index.ts' }), '"index.ts", is not among its files'],
    ['a link', { ...MOD, link: [strToU8('data.json'), { os: 3, attrs: 0o120777 << 16 }] }, 'is a link'],
    ['a long path', { ...MOD, ['a/'.repeat(100) + 'b']: '' }, 'over 200 characters'],
  ])('if it has %s', (_, files, reason) => expectRefusal(zipOf(files), reason));

  test.each(['../out', '..\\out', 'a/../../out', '__MACOSX/../../out', '../out/', '/out', '\\\\out\\a', 'C:\\out'])(
    'if it has the path %s',
    (path) => expectRefusal(zipOf({ ...MOD, [path]: '' }), 'leaves its folder'),
  );

  test.each(['notes:stream', 'NUL.txt', 'data.json.', '.. /out', 'a\0b', 'a\nb'])('if it has the name %j', (path) =>
    expectRefusal(zipOf({ ...MOD, [path]: '' }), 'not a name that every system can store'),
  );

  test.each([
    ['README', 'readme'],
    ['caf\u00e9', 'cafe\u0301'],
    ['Moves/a', 'moves/b'],
    ['moves', 'moves/b'],
    ['moves/b', 'MOVES'],
    ['moves/b', 'moves\\b'],
  ])('if it has both %s and %s', (one, other) =>
    expectRefusal(zipOf({ ...MOD, [one]: '1', [other]: '2' }), 'one name on some disks'),
  );

  test('if its Unicode Path field leaves its folder', () =>
    expectRefusal(zipWithUnicodePath('../out'), 'leaves its folder'));

  test('if it has too many entries', async () => {
    const files = Object.fromEntries(Array.from({ length: MAX_ENTRIES }, (_, index) => [`file${index}`, '']));
    await expectRefusal(zipOf({ ...MOD, ...files }, { level: 0 }), 'over 10000 files');
  });

  test('if it unpacks to over the limit, whatever its headers say', async () => {
    const zip = zipOf({ ...MOD, zeros: new Uint8Array(MAX_UNPACKED_SIZE) }, { level: 1 });
    await expectRefusal(zip, 'over the limit of 64 MB');
    const understated = editLastEntry(zip, (header) => header.writeUInt32LE(100, 16));
    await expectRefusal(understated, '"zeros" does not match its stated size');
  });

  test('if a stored file is larger than stated', () =>
    expectRefusal(
      editLastEntry(zipOf(MOD, { level: 0 }), (header) => header.writeUInt32LE(1, 16)),
      'does not match its stated size',
    ));

  test('if one letter of a file has changed', async () => {
    const zip = zipOf(MOD, { level: 0 });
    zip.write('J', zip.indexOf('Hello'));
    await expectRefusal(zip, 'damaged: "notes/read me.txt"');
  });

  test('if it is cut short, or is no zip', async () => {
    for (const bytes of [zipOf(MOD).subarray(0, -30), Buffer.from('<html>Not found</html>'), Buffer.alloc(0)])
      await expectRefusal(bytes, 'damaged, or not a zip');
  });

  test('if it needs a password or an unknown method', async () => {
    await expectRefusal(
      editLastEntry(zipOf(MOD), (header) => header.writeUInt16LE(1, 0)),
      'needs a password',
    );
    await expectRefusal(
      editLastEntry(zipOf(MOD), (header) => header.writeUInt16LE(12, 2)),
      'other than Deflate',
    );
  });
});

test('any one flipped bit gives a plain refusal, or else the same files', async () => {
  const whole = zipOf(MOD);
  const outcomes = new Set();
  for (let bit = 0; bit < whole.length * 8; bit++) {
    const zip = Buffer.from(whole);
    zip[bit >> 3] ^= 1 << (bit & 7);
    try {
      outcomes.add(
        JSON.stringify(
          Object.fromEntries([...unpackMod(await listZip(zip)).files].map(([path, data]) => [path, `${data}`])),
        ),
      );
    } catch (error) {
      outcomes.add(error instanceof Gen2Error ? 'refused' : error);
    }
  }
  expect(outcomes).toEqual(new Set([JSON.stringify(MOD), 'refused']));
});
