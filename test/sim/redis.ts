import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { scratch } from '../support/cli.js';
import { launch, until } from './support.js';

export const HAS_REDIS = spawnSync('redis-server', ['--version']).status === 0;
export const PASSWORD = 'open-sesame';

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export const urlOf = (port, password = PASSWORD) => `redis://:${password}@127.0.0.1:${port}`;

/** An empty server of the test's own, and a client of it. */
export async function startRedis(wantedPort?, extraSettings = []) {
  const port = wantedPort ?? (await freePort());
  const settings = ['--bind', '127.0.0.1', '--port', `${port}`, '--requirepass', PASSWORD];
  const server = launch('redis-server', [...settings, ...extraSettings, '--save', '', '--dir', scratch()]);
  await until(() => server.output.stdout.includes('Ready to accept connections'));
  const client = new Redis(urlOf(port), { lazyConnect: true, enableReadyCheck: false, retryStrategy: () => null });
  onTestFinished(() => client.disconnect());
  return { port, url: urlOf(port), client, stop: server.stop };
}
