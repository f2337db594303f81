import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { loadTeam } from 'gen2vm/node';
import { onTestFinished, vi } from 'vitest';
import { MAIN, ROOT } from '../support/cli.js';
import { rules } from '../support/game.js';

const NAMES = ['balance', 'offense', 'stall', 'baton-pass'];
export const FILES = NAMES.map((name) => join(ROOT, `examples/teams/${name}.txt`));
export const TEAMS = FILES.map((file) => loadTeam(rules, file));
export const PROBE_BOT = join(ROOT, 'test/sim/fixtures/probe-bot.mjs');

/** A team of one. */
export const lone = (species, ...moves) => [{ species, moves }];

/** The files of a mod, for `scratch`. */
export const modFiles = (id, body) => ({
  [`${id}/mod.json`]: JSON.stringify({ id, name: id, version: '1.0.0', api_version: 1, entry: 'index.mjs' }),
  [`${id}/index.mjs`]: `export function register(host) { ${body} }`,
});

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 20 });

/** Starts a program that is killed, if it still runs, when the test ends. */
export function launch(program, args, env = {}) {
  const child = spawn(program, args, { cwd: ROOT, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status, signal]) => ({
    status,
    signal,
    ...output,
    json: () => JSON.parse(output.stdout),
  }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  return { stdin: child.stdin, output, ended, stop };
}

export const start = (args, env) => launch(process.execPath, [MAIN, ...args], env);
