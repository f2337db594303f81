import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { simulate, simulateOnQueue, startQueueWorker } from 'gen2vm/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort, HAS_REDIS, PASSWORD, startRedis, urlOf } from '../sim/redis.js';
import { FILES, launch, PROBE_BOT, start, TEAMS, until } from '../sim/support.js';
import { gen2vm, ROOT, scratch } from '../support/cli.js';
import { rules } from '../support/game.js';

const [A, B] = FILES;
const RUN = ['simulate', A, B, '--battles', '300', '--seed', '1', '--bot', PROBE_BOT, '--json'];
const LIBRARY = { teams: TEAMS.slice(0, 2), battles: 300, seed: 1, bots: 'random' };
const EXPECTED = { ...simulate({ ...LIBRARY, rules }), bots: ['probe', 'probe'] };

const startWorker = (url, args = [], env = {}) =>
  start(['worker', '--queue', url, '--workers', '1', '--bot', PROBE_BOT, '--json', ...args], env);

/** A worker that stops in the middle of a job, some way into the run, until it is told to go on. */
function startHaltingWorker(url) {
  const folder = scratch();
  return {
    ...startWorker(url, [], { PROBE_FOLDER: folder, PROBE_STOPS_AFTER: '5000' }),
    halted: () => until(() => existsSync(join(folder, 'stopped'))),
    goOn: () => writeFileSync(join(folder, 'go'), ''),
  };
}

if (!HAS_REDIS) process.stderr.write('redis-server is not installed, so the tests of the queue cannot run.\n');

test.runIf(process.env.CI === 'true')('CI has redis-server', () => {
  expect(HAS_REDIS).toBe(true);
});

describe.skipIf(!HAS_REDIS)('with redis-server', () => {
  test('workers give the bytes of a local run, print no password and leave nothing in Redis', async () => {
    const { url, client } = await startRedis();
    const args = [...RUN, FILES[2], '--compare-mod', 'bugfixes'];
    const submitter = start([...args, '--queue', url]);
    await until(() => submitter.output.stderr.includes('Waiting for a worker'));
    const workers = [0, 1].map(() => startWorker(url, ['--compare-mod', 'bugfixes']));
    await until(() => workers.every(({ output }) => output.stderr.includes('Serving')));
    const queued = await submitter.ended;
    expect(queued).toMatchObject({ status: 0, stdout: gen2vm(args).stdout });
    // A worker that is still running keeps these two for itself.
    expect((await client.keys('*')).filter((key) => !/:(meta|stalled-check)$/.test(key))).toEqual([]);

    const stopped = await Promise.all(workers.map(({ stop }) => stop('SIGTERM')));
    expect(stopped.map(({ status }) => status)).toEqual([0, 0]);
    expect(stopped[0].json().battles + stopped[1].json().battles).toBeGreaterThanOrEqual(900);
    expect(await client.keys('*')).toEqual([]);
    expect(JSON.stringify([queued, stopped])).not.toContain(PASSWORD);
  });

  test('a worker that is killed in the middle of a job loses nothing, nor one that hangs and gets Ctrl-C', async () => {
    const { url } = await startRedis();
    const [killed, hung] = [startHaltingWorker(url), startHaltingWorker(url)];
    const submitter = start([...RUN, '--queue', url]);
    await Promise.all([killed.halted(), hung.halted()]);
    const [, left] = await Promise.all([killed.stop('SIGKILL'), hung.stop('SIGINT')]);
    expect(left.status).toBe(0);
    startWorker(url);
    expect((await submitter.ended).json()).toEqual(EXPECTED);
  });

  test.each(['SIGKILL', 'SIGINT'])('a submitter that is restarted after %s counts each battle once', async (signal) => {
    const { url, client } = await startRedis();
    const worker = startHaltingWorker(url);
    const first = start([...RUN, '--queue', url]);
    await worker.halted();
    await until(async () => (await client.keys('*:checkpoint:*')).length > 0);
    const stopped = await first.stop(signal);
    if (signal === 'SIGINT') expect(stopped.json().partial).toBe(true);
    worker.goOn();

    const { json, stderr } = await start([...RUN, '--queue', url]).ended;
    expect(stderr).toMatch(/^Resuming after [1-9]\d* of 300 battles/);
    expect(json()).toEqual(EXPECTED);
    await worker.stop('SIGTERM');
    expect(await client.keys('*')).toEqual([]);
  });

  test('a server that restarts empty loses nothing', async () => {
    const { url, port, stop } = await startRedis();
    const worker = startHaltingWorker(url);
    const submitter = start([...RUN, '--queue', url]);
    await worker.halted();
    await stop('SIGKILL');
    await until(() => submitter.output.stderr.includes('Lost the connection'));
    await startRedis(port);
    worker.goOn();
    expect((await submitter.ended).json()).toEqual(EXPECTED);
  });

  test('a submitter and a worker can be stopped while the server is away', async () => {
    const { url, stop } = await startRedis();
    const worker = startHaltingWorker(url);
    const submitter = start([...RUN, '--queue', url]);
    await worker.halted();
    await stop('SIGKILL');
    await until(() => [submitter, worker].every(({ output }) => output.stderr.includes('Lost the connection')));
    worker.goOn();
    const stopped = await Promise.all([submitter.stop('SIGINT'), worker.stop('SIGINT')]);
    expect(stopped.map(({ status }) => status)).toEqual([130, 0]);
    expect(stopped[0].json().partial).toBe(true);
  });

  test('a battle that throws is named as in a local run', async () => {
    const { url } = await startRedis();
    const env = { PROBE_FAILS: '0.0005' };
    startWorker(url, [], env);
    const [local, queued] = await Promise.all([start(RUN, env).ended, start([...RUN, '--queue', url]).ended]);
    expect(local.status).toBe(1);
    expect(queued).toMatchObject({ status: 1, stderr: expect.stringContaining(local.stderr) });
  });

  test('in the library, runs share a worker, which refuses other rules and bots and carries on', async () => {
    const { url: queue } = await startRedis();
    const worker = await startQueueWorker({ queue, workers: 1 });
    onTestFinished(() => worker.close());
    const submit = (options) => simulateOnQueue({ ...LIBRARY, queue, ...options });
    await expect(submit({ mods: ['bugfixes'] })).rejects.toThrow(
      /worker on .* refused it: .*fingerprint.*needs mod bugfixes/,
    );
    await expect(submit({ bots: PROBE_BOT })).rejects.toThrow('bot "probe" is not loaded');

    const seeds = [1, 1, 2];
    const runs = await Promise.all(seeds.map((seed) => submit({ seed })));
    expect(runs).toEqual(seeds.map((seed) => simulate({ ...LIBRARY, rules, seed })));
  });

  test('a wrong password is reported and not repeated', async () => {
    const { port } = await startRedis();
    const { status, stderr } = await start([...RUN, '--queue', urlOf(port, 'hunter2')]).ended;
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: Cannot reach the queue at redis:\/\/127\.0\.0\.1:\d+: WRONGPASS.*\n$/);
    expect(stderr).not.toContain('hunter2');
  });
});

describe('without a server', () => {
  test.each([[['simulate', A, B]], [['worker']]])('a closed port is an error, with no second try %#', async (args) => {
    const port = await freePort();
    const address = `127.0.0.1:${port}`;
    expect(gen2vm([...args, '--queue', urlOf(port)])).toMatchObject({
      status: 2,
      stderr: `error: Cannot reach the queue at redis://${address}: connect ECONNREFUSED ${address}\n`,
    });
  });

  test('a port that never answers is given up on', async () => {
    const silent = createServer((socket) => socket.resume().on('error', () => {})).listen(0, '127.0.0.1');
    onTestFinished(() => void silent.close());
    await once(silent, 'listening');
    const { status, stderr } = await start(['worker', '--queue', urlOf(silent.address().port)]).ended;
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('no answer in 3 seconds') });
  });

  test('a malformed URL is not repeated, since it may hold a password', async () => {
    const address = `127.0.0.1:${await freePort()}`;
    for (const queue of [
      `http://:${PASSWORD}@${address}`,
      `redis://:${PASSWORD}/x@${address}`,
      `:${PASSWORD}@${address}`,
    ]) {
      const error = await simulateOnQueue({ ...LIBRARY, queue }).catch((thrown) => thrown);
      expect(error.code).toBe('invalid_queue');
      expect(error.stack).not.toContain(PASSWORD);
    }
  });

  test.each(['', '--qeue='])('a URL that misses --queue is not repeated either %#', async (option) => {
    const { status, stderr } = gen2vm([...RUN, `${option}${urlOf(await freePort())}`]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^error: .*--q/) });
    expect(stderr).not.toContain(PASSWORD);
  });

  test('without bullmq and ioredis, a local run works and --queue says what to install', async () => {
    const folder = scratch();
    for (const part of ['dist', 'package.json']) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
    mkdirSync(join(folder, 'node_modules'));
    for (const name of readdirSync(join(ROOT, 'node_modules')).filter((name) => !/^(bullmq$|ioredis$|\.)/.test(name)))
      symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
    const bare = (...args) => launch(process.execPath, [join(folder, 'dist/cli/main.js'), ...RUN, ...args]).ended;

    expect((await bare()).json()).toEqual(EXPECTED);
    const { status, stderr } = await bare('--queue', urlOf(await freePort()));
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('npm install bullmq ioredis') });
  });
});
