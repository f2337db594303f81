import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { MAX_ARCHIVE_SIZE, MAX_FEED_SIZE } from '../../src/node/store/limits.js';
import { startProxy, startServer } from '../store/server.js';
import { contentsOf, modFiles, storeIn, under, zipOf } from '../store/support.js';
import { MAIN, scratch } from '../support/cli.js';

const server = await startServer();
const { origin, routes } = server;
afterAll(() => server.stop());

const ALPHA = modFiles('alpha');
const INSECURE = origin.replace('https:', 'http:');
const redirect = (location) => (response) => response.writeHead(302, { location }).end();
const swelling = (size) => (response) =>
  response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(size), { level: 1 }));

const row = (id, fields) => ({
  id,
  name: id,
  version: '1.0.0',
  description: '',
  download: `${origin}/a.zip`,
  ...fields,
});
routes['/a.zip'] = zipOf(under('alpha/', ALPHA));

/** Serves a feed, and returns its site's root. */
function publish(site, mods, fields) {
  routes[`/${site}/index.json`] = JSON.stringify({ schema_version: 1, name: site, mods, ...fields });
  return `${origin}/${site}`;
}

function user() {
  const folder = join(scratch(), 'mods');
  return { folder, mods: (...args) => server.node([MAIN, 'mods', ...args, '--mods-dir', folder]) };
}

test('a feed is followed, installed from and dropped, by either of its names', async () => {
  const site = publish('plain', [row('bad', { download: `${INSECURE}/a.zip` }), row('alpha')]);
  const address = `${site}/index.json`;
  const { folder, mods } = user();
  expect((await mods('index', 'add', site)).stdout).toContain('Row 1 was dropped: it has no https download.');
  await mods('index', 'add', address);
  expect((await mods('index', 'list', '--json')).json().feeds).toMatchObject([{ address, mods: [row('alpha')] }]);

  expect((await mods('install', 'alpha', '--json')).json()).toMatchObject({ source: `${origin}/a.zip` });
  expect(contentsOf(join(folder, 'alpha'))).toEqual(ALPHA);
  expect((await mods('install', 'alpha')).stderr).toContain('--yes');

  expect((await mods('index', 'remove', `${site}/`, '--json')).json()).toEqual({ address });
  expect((await mods('index', 'remove', site)).stderr).toContain('is not a followed feed');
  expect(storeIn(folder).list()).toHaveLength(1);
});

test('redirects that stay on https are followed', async () => {
  routes['/moved.json'] = redirect(
    `${publish('target', [row('alpha', { download: `${origin}/moved.zip` })])}/index.json`,
  );
  routes['/moved.zip'] = redirect('/a.zip');
  expect((await user().mods('install', 'alpha', '--from', `${origin}/moved.json`)).status).toBe(0);
});

test('a redirect with UTF-8 in it is followed', async () => {
  publish('pok%C3%A9mon', []);
  routes['/accent.json'] = redirect(Buffer.from('/pokémon/index.json').toString('latin1'));
  expect((await user().mods('index', 'add', `${origin}/accent.json`)).stdout).toContain('0 mods');
});

test('HTTPS_PROXY carries feeds and downloads, unless NO_PROXY names the host', async () => {
  const { host, requests } = await startProxy(origin);
  const site = publish('proxied', [row('alpha')]);
  const install = (env) =>
    server.node([MAIN, 'mods', 'install', 'alpha', '--from', site, '--mods-dir', scratch()], env);
  const HTTPS_PROXY = `http://ash:secret@${host}`;
  expect((await install({ HTTPS_PROXY, NO_PROXY: '127.0.0.1' })).status).toBe(0);
  expect(requests).toEqual([]);
  expect((await install({ HTTPS_PROXY })).status).toBe(0);
  expect(requests).toEqual(Array(2).fill({ url: new URL(origin).host, login: `Basic ${btoa('ash:secret')}` }));

  const { status, stderr } = await install({ HTTPS_PROXY: `ash:secret@${host}` });
  expect([status, stderr]).toEqual([2, expect.stringContaining('HTTPS_PROXY is not an address')]);
  expect(stderr).not.toContain('secret');
});

routes['/second-hop'] = redirect(`${INSECURE}/a.zip`);

test.each([
  ['is missing', undefined, 'answered 404'],
  ['has another schema_version', '{ "schema_version": 2, "name": "Later", "mods": [] }', 'schema_version is not 1'],
  ['ends up on http', redirect('/second-hop'), 'which is not https'],
  ['redirects for ever', redirect('/refused.json'), 'over 10 times'],
  ['is too large', swelling(MAX_FEED_SIZE + 1), 'over the limit of 8 MB'],
])('a feed that %s is not followed', async (_, route, reason) => {
  routes['/refused.json'] = route;
  const { folder, mods } = user();
  const { status, stderr } = await mods('index', 'add', `${origin}/refused.json`);
  expect(stderr).toContain(reason);
  expect([status, existsSync(folder)]).toEqual([2, false]);
});

test.each([
  ['has another id', zipOf(modFiles('other')), 'listed as "alpha", but holds "other"'],
  ['leaves its folder', zipOf({ ...ALPHA, '../out': '' }), 'leaves its folder'],
  ['ends up on http', redirect('/second-hop'), 'which is not https'],
  ['is too large', swelling(MAX_ARCHIVE_SIZE + 1), 'over the limit of 72 MB'],
  ['breaks off', (response) => response.write('PK', () => response.destroy()), 'Cannot download'],
])('a download that %s is not installed', async (_, route, reason) => {
  routes['/refused.zip'] = route;
  const site = publish('refused', [row('alpha', { download: `${origin}/refused.zip` })]);
  const { folder, mods } = user();
  const { status, stderr } = await mods('install', 'alpha', '--from', site);
  expect(stderr).toContain(reason);
  expect([status, existsSync(folder)]).toEqual([2, false]);
});

test('a server whose certificate is not trusted is refused', async () => {
  const args = [MAIN, 'mods', 'index', 'add', publish('plain', [])];
  expect((await server.node(args, { NODE_EXTRA_CA_CERTS: undefined })).stderr).toContain('self-signed certificate');
});

test('a server that stays silent or trickles runs out of time', async () => {
  routes['/silent.json'] = () => {};
  routes['/trickle.json'] = (response) => {
    const timer = setInterval(() => response.write(' '), 20);
    response.on('close', () => clearInterval(timer));
  };
  const folder = scratch();
  const script = `
    import { ModStore } from 'gen2vm/node';
    const { feeds } = new ModStore({ folder: ${JSON.stringify(folder)}, timeoutSeconds: 0.5 });
    for (const name of ['silent', 'trickle']) feeds.add('${origin}/' + name + '.json').catch((e) => console.log(e.message));`;
  const { stdout } = await server.node(['--input-type=module', '--eval', script]);
  expect(stdout.match(/took over 0\.5 seconds/g)).toHaveLength(2);
  expect(readdirSync(folder)).toEqual([]);
});

test('two feeds that list one id are not chosen between, and one that is down stops no other', async () => {
  const { mods } = user();
  await mods('index', 'add', publish('first', [row('alpha')]));
  await mods('index', 'add', publish('second', [row('alpha')]));
  expect((await mods('install', 'alpha')).stderr).toMatch(/first.* and .*second.*--from/);

  routes['/first/index.json'] = undefined;
  const list = await mods('index', 'list');
  expect(list).toMatchObject({ status: 1, stdout: expect.stringMatching(/answered 404.*alpha 1\.0\.0/s) });
  expect(await mods('install', 'alpha')).toMatchObject({ status: 0, stderr: expect.stringContaining('answered 404') });
});

test("a feed's text stays text on the terminal", async () => {
  const text = '\x1b]0;title\x07\x9b2J\u202e\r\nforged 9.9.9';
  const site = publish('loud', [row('alpha', { name: text, description: text })], { name: text });
  const { stdout } = await user().mods('index', 'add', site);
  expect(stdout.trimEnd().split('\n')).toEqual(Array(3).fill(expect.stringContaining('forged')));
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);

  const { stdout: json } = await user().mods('index', 'add', site, '--json');
  expect(JSON.parse(json).name).toContain('forged');
  expect(json.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});
