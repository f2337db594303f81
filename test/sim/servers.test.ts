import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { simulate, simulateOnQueue, startQueueWorker } from 'gen2vm/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/cli.js';
import { rules } from '../support/game.js';
import { freePort, HAS_REDIS, PASSWORD, startRedis } from './redis.js';
import { FILES, start, TEAMS, until } from './support.js';

const RUN = { teams: TEAMS.slice(0, 2), battles: 300, seed: 1, bots: 'random' };
const EXPECTED = simulate({ ...RUN, rules });

async function startWorker(queue, notices = []) {
  const worker = await startQueueWorker({ queue, workers: 1, onNotice: (notice) => notices.push(notice) });
  onTestFinished(() => worker.close());
}

test("rediss:// sends the server's name", async () => {
  const names = [];
  const SNICallback = (name, answer) => answer(new Error(`No certificate for ${names.push(name)}`));
  const server = createServer({ SNICallback }).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  await expect(startWorker(`rediss://localhost:${server.address().port}`)).rejects.toThrow('Cannot reach');
  expect(names).toEqual(['localhost']);
});

describe.skipIf(!HAS_REDIS)('with redis-server', () => {
  test('a run is played over TLS, and only with a certificate that is trusted', async () => {
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratch(), name));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ');
    spawnSync('openssl', [...request, '-keyout', key, '-out', cert]);
    const port = await freePort();
    const tls = ['--tls-port', `${port}`, '--tls-key-file', key, '--tls-cert-file', cert, '--tls-auth-clients', 'no'];
    await startRedis(undefined, tls);
    const queue = `rediss://:${PASSWORD}@localhost:${port}`;
    await expect(startWorker(queue)).rejects.toThrow('self-signed');

    const env = { NODE_EXTRA_CA_CERTS: cert };
    start(['worker', '--queue', queue, '--workers', '1'], env);
    const options = ['--battles', '300', '--seed', '1', '--bot', 'random', '--json', '--queue', queue];
    expect((await start(['simulate', ...FILES.slice(0, 2), ...options], env).ended).json()).toEqual(EXPECTED);
  });

  test.each([
    ['denied', ['--user', 'default', 'on', `>${PASSWORD}`, '~*', '+@all', '-info', '-client', '-@dangerous']],
    ['removed', ['--rename-command', 'INFO', '', '--rename-command', 'CLIENT', '']],
  ])('a run is played with INFO and CLIENT %s', async (_, settings) => {
    const { url, client } = await startRedis(undefined, settings);
    await expect(client.info()).rejects.toThrow(/NOPERM|unknown command/);
    const notices = [];
    await startWorker(url, notices);
    expect([await simulateOnQueue({ ...RUN, queue: url }), notices]).toEqual([EXPECTED, []]);
  });

  test('a replica is refused at the start', async () => {
    const { url } = await startRedis(undefined, ['--replicaof', '127.0.0.1', `${await freePort()}`]);
    await expect(startWorker(url)).rejects.toThrow(/^Cannot reach the queue .* read only replica\.$/);
    await expect(simulateOnQueue({ ...RUN, queue: url })).rejects.toThrow('read only replica');
  });

  test('a server that is a replica for a while costs a notice, and no battle', async () => {
    const { url, client } = await startRedis();
    const [workers, submitters] = [[], []];
    await startWorker(url, workers);
    const absent = await freePort();
    let demoted;
    const onProgress = () => (demoted ??= client.replicaof('127.0.0.1', absent));
    const run = simulateOnQueue({ ...RUN, queue: url, onProgress, onNotice: (notice) => submitters.push(notice) });
    const refusals = async () =>
      Number(/errorstat_READONLY:count=(\d+)/.exec(await client.info('errorstats'))?.[1] ?? 0);
    await until(async () => workers.length > 0 && submitters.length > 0 && (await refusals()) >= 8);
    await client.replicaof('NO', 'ONE');
    expect(await run).toEqual(EXPECTED);
    for (const notices of [workers, submitters])
      expect(notices.filter((notice) => notice.includes('read only replica'))).toHaveLength(1);
    expect(workers.length).toBeLessThanOrEqual(2);
    expect(await refusals()).toBeLessThan(200);
  });

  test('a worker that is refused for any other reason says so once, waits, and carries on', async () => {
    const { url, client } = await startRedis();
    const notices = [];
    await client.acl('SETUSER', 'worker', 'on', `>${PASSWORD}`, '~*', '+@all');
    await startWorker(url.replace('//', '//worker'), notices);
    await client.acl('SETUSER', 'worker', '-eval', '-evalsha');
    const run = simulateOnQueue({ ...RUN, queue: url });
    const refusals = async () => Number(/errorstat_NOPERM:count=(\d+)/.exec(await client.info('errorstats'))?.[1] ?? 0);
    await until(async () => (await refusals()) >= 3);
    await client.acl('SETUSER', 'worker', '+@all');
    expect(await run).toEqual(EXPECTED);
    expect([notices.length <= 2, notices[0], (await refusals()) < 50]).toEqual([
      true,
      expect.stringContaining('NOPERM'),
      true,
    ]);
  });

  test("a worker on another database is not taken for one of the run's", async () => {
    const { url } = await startRedis();
    await startWorker(`${url}/1`);
    const stopper = new AbortController();
    const onNotice = (notice) => stopper.abort(notice);
    const run = await simulateOnQueue({ ...RUN, queue: url, signal: stopper.signal, onNotice });
    expect([run.battles, stopper.signal.reason]).toEqual([0, expect.stringContaining('Waiting for a worker')]);
  });
});
