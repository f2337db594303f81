import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, ROOT } from '../support/cli.js';

const COMMANDS = readdirSync(join(ROOT, 'src/cli/commands')).map((file) => parse(file).name);

test('--help lists every command', () => {
  const { status, stdout } = gen2vm(['--help']);
  for (const command of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  expect(status).toBe(0);
});

test.each(COMMANDS)('%s has help of its own, and takes --json', (command) => {
  const { status, stdout } = gen2vm([command, '--help']);
  expect(stdout).toContain(`Usage: gen2vm ${command}`);
  expect(stdout).toContain('--json');
  expect(status).toBe(0);
});

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(gen2vm(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [[], 'Usage: gen2vm'],
  [['verfy'], 'Did you mean verify?'],
  [['verify'], "missing required argument 'files'"],
  [['team', 'trainer:Whitney', '--jsno'], "unknown option '--jsno'"],
])('%j is bad input, with no stack trace', (args, message) => {
  const { status, stdout, stderr } = gen2vm(args);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, stdout]).toEqual([2, '']);
});
