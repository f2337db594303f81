import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer as createPlainServer } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT } from '../support/cli.js';
import { envWithHome } from './support.js';

const NO_PROXIES = { HTTPS_PROXY: undefined, https_proxy: undefined, NO_PROXY: undefined, no_proxy: undefined };

/** An https server on this machine. `routes` holds, by path, a body or a function that answers. */
export async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), 'gen2vm-'));
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });

  const routes = {};
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url }, response) => {
    const route = routes[url];
    if (typeof route === 'function') route(response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    routes,
    origin: `https://127.0.0.1:${server.address().port}`,
    /** Runs Node so that it trusts the server, without blocking the server meanwhile. */
    node: (args, overrides = {}) =>
      new Promise((resolve) => {
        const env = { ...envWithHome(folder), ...NO_PROXIES, NODE_EXTRA_CA_CERTS: cert, ...overrides };
        execFile(process.execPath, args, { cwd: ROOT, env }, (error, stdout, stderr) =>
          resolve({ status: error ? error.code : 0, stdout, stderr, json: () => JSON.parse(stdout) }),
        );
      }),
    stop() {
      server.closeAllConnections();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** A proxy on this machine that lasts for one test, and takes every tunnel to `origin`. */
export async function startProxy(origin) {
  const requests = [];
  const proxy = createPlainServer().on('connect', ({ url, headers }, client) => {
    requests.push({ url, login: headers['proxy-authorization'] });
    const server = connect(new URL(origin).port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return { requests, host: `127.0.0.1:${proxy.address().port}` };
}
