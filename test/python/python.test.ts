import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAIN, ROOT } from '../support/cli.js';

const PYTHON = process.env.PYTHON ?? 'python3';
const env = { ...process.env, PYTHONPATH: join(ROOT, 'python') };
const python = (...args) => spawnSync(PYTHON, ['-B', ...args], { cwd: ROOT, env, encoding: 'utf8' });

const FIND = 'from importlib.util import find_spec; assert find_spec("numpy") and find_spec("gymnasium")';
const isSkipped = python('-c', FIND).status !== 0 && process.env.CI !== 'true';
if (isSkipped)
  console.warn(`Skipping the Python package's tests: ${PYTHON} lacks numpy or gymnasium. PYTHON names another.`);

describe.skipIf(isSkipped)('the Python package', () => {
  test("passes its own tests and Gymnasium's checker", () => {
    const { status, stderr } = python('test/python/test_envs.py');
    expect(status, stderr).toBe(0);
    expect(stderr).toMatch(/^Ran [1-9]\d* tests/m);
  });

  test('the random example plays all its battles to the end', () => {
    const { status, stdout, stderr } = python('examples/python/random_agent.py', process.execPath, MAIN, 'serve');
    expect([status, stderr]).toEqual([0, '']);
    const [, won, lost, tied] = /^won (\d+), lost (\d+), tied (\d+)$/m.exec(stdout).map(Number);
    expect(won + lost + tied).toBe(32);
  });

  test("the manual's examples run, in order", () => {
    const blocks = readFileSync(join(ROOT, 'docs/agents.md'), 'utf8').matchAll(/^```python\n([^]*?)^```$/gm);
    const { status, stdout, stderr } = python('-c', [...blocks].map(([, code]) => code).join('\n'));
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).not.toBe('');
  });
});
