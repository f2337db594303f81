import { describe, expect, test } from 'vitest';
import { feedAddress } from 'gen2vm/node';
import { parseFeed } from '../../src/node/store/feed.js';
import { scratch } from '../support/cli.js';
import { storeIn } from './support.js';

describe("a feed's address", () => {
  test.each([
    'owner/repo',
    ' Owner/repo/ ',
    'https://github.com/owner/repo',
    'https://www.github.com/owner/repo.git',
    'github.com/owner/repo/tree/main?tab=readme#top',
    'https://owner.github.io/repo',
    'https://owner.github.io/repo/',
    'owner.github.io/repo/index.html',
    'https://owner.github.io/repo/index.json',
  ])('comes from %j', (name) => {
    expect(feedAddress(name)).toBe('https://owner.github.io/repo/index.json');
  });

  test.each([
    ['Owner/owner.github.io', 'https://owner.github.io/index.json'],
    ['owner/My.Repo', 'https://owner.github.io/My.Repo/index.json'],
    ['https://example.com', 'https://example.com/index.json'],
    ['example.com:8443/mods', 'https://example.com:8443/mods/index.json'],
    ['https://example.com/mods.json#top', 'https://example.com/mods.json'],
    ['https://example.com/feed?game=2', 'https://example.com/feed?game=2'],
  ])('for %s is %s', (name, address) => {
    expect(feedAddress(name)).toBe(address);
    expect(feedAddress(address)).toBe(address);
  });

  test.each(['http://example.com', 'http://github.com/owner/repo', 'file:///index.json'])('is never %s', (name) => {
    expect(() => feedAddress(name)).toThrow('must be served over https');
  });

  test.each(['', 'two words', 'repo', 'https://github.com/owner', './index.json', 'https://me:secret@example.com'])(
    'does not come from %j',
    (name) => expect(() => feedAddress(name)).toThrow('names no feed'),
  );
});

describe('a feed', () => {
  const ROW = { id: 'alpha', name: 'Alpha', version: '1.0.0', description: '', download: 'https://example.com/a.zip' };
  const parse = (fields) => parseFeed('feed', JSON.stringify({ schema_version: 1, name: 'Mods', mods: [], ...fields }));

  test.each([2, 0, '1', 1.5, undefined])('with schema_version %j is refused', (version) => {
    expect(() => parse({ schema_version: version })).toThrow('schema_version is not 1');
  });

  test('is a JSON object with a name and a list of mods', () => {
    expect(() => parseFeed('feed', '<html>')).toThrow('not JSON');
    expect(() => parseFeed('feed', '[]')).toThrow('not a JSON object');
    expect(() => parse({ name: undefined })).toThrow('no name');
    expect(() => parse({ mods: {} })).toThrow('no list of mods');
    expect(() => parse({ mods: Array(20_001).fill(0) })).toThrow('over 20000 rows');
  });

  test.each([
    [null, 'not an object'],
    [{ ...ROW, id: '../beta' }, 'no valid id'],
    [{ ...ROW, name: 7 }, 'no name'],
    [{ ...ROW, version: 'latest' }, 'no version'],
    [{ ...ROW, description: undefined }, 'no description'],
    [{ ...ROW, download: 'http://example.com/b.zip' }, 'no https download'],
    [{ ...ROW, download: 'b.zip' }, 'no https download'],
    [{ ...ROW, version: '2.0.0' }, 'an earlier row has its id'],
  ])('drops a bad row and keeps the rest (%#)', (row, problem) => {
    const { mods, dropped } = parse({ mods: [ROW, row, { ...ROW, id: 'last', homepage: 'ignored' }] });
    expect(mods).toEqual([ROW, { ...ROW, id: 'last' }]);
    expect(dropped).toEqual([{ row: 2, problem: expect.stringContaining(problem) }]);
  });
});

test('no feed is followed by default', async () => {
  const store = storeIn();
  expect(await store.feeds.list()).toEqual([]);
  await expect(store.install('alpha')).rejects.toThrow('None is followed');
});

test('a damaged list of feeds is reported, not taken for an empty one', () => {
  expect(() => storeIn(scratch({ 'feeds.json': '{' })).feeds.addresses()).toThrow('feeds.json is damaged');
});
