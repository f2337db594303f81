import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, MAIN, ROOT, scratch } from '../support/cli.js';

const python = (args, cwd) =>
  spawnSync('python3', ['-B', ...args, process.execPath, MAIN, 'serve'], { cwd, encoding: 'utf8' });

test('stdout holds only replies, even with a bot that logs', () => {
  const bot = `console.log('loaded'); export default { choose: ({ choices }) => (console.log('thinking'), choices[0]) };`;
  const team = 'Mew\n- Pound\n- Splash';
  const requests = [
    { op: 'create', battles: [{ teams: [team, team], opponent: 'chatty' }] },
    'nonsense',
    { op: 'step', battles: [{ battle: 0, choices: [1] }] },
  ];
  const { status, stdout, stderr } = gen2vm(['serve', '--bot', join(scratch({ 'chatty.js': bot }), 'chatty.js')], {
    input: requests.map((request) => JSON.stringify(request)).join('\n'),
  });
  expect([status, stderr]).toEqual([0, 'loaded\nthinking\n']);
  expect(stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
    { battles: [{ turn: 1 }] },
    { error: { code: 'invalid_request' } },
    { battles: [{ turn: 2 }] },
  ]);
});

test("an opponent is shown the client's team only if that is asked for", () => {
  const bot = `export default { choose: ({ choices, fork }) => (console.log(fork().teams[0][0].moves.join()), choices[0]) };`;
  const folder = scratch({ 'spy.js': bot, 'mine.txt': 'Magikarp\n- Splash\n- Spore' });
  const requests = [
    { op: 'create', battles: [{ teams: ['file:mine.txt', 'Mew\n- Pound\n- Splash'], opponent: 'spy', seed: 1 }] },
    { op: 'step', battles: [{ battle: 0, choices: [0] }] },
  ];
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  const seen = (...args) =>
    gen2vm(['serve', '--bot=spy.js', '--team=mine.txt', ...args], { input, cwd: folder }).stderr;
  expect(seen('--sheets=open')).toBe('Splash,Spore\n');
  expect(seen().trim().split(',').sort()).toEqual(['Flail', 'Splash', 'Tackle']);
});

test('a bot that cannot be loaded stops it at once', () => {
  const { status, stdout, stderr } = gen2vm(['serve', '--bot', 'absent.ts'], { input: '' });
  expect([status, stdout, stderr]).toEqual([2, '', 'error: Cannot read absent.ts: no such file or directory.\n']);
});

test('the Python client of JSON lines needs no other file, raises a refusal, and can go on', () => {
  const script = `
import sys
from client import Gen2Error, Gen2vm
with Gen2vm(sys.argv[1:]) as server:
    server.create([{"teams": ["Flabébé (Mew)\\n- Pound"] * 2}] * 2)
    try:
        server.step({0: [0, 0], 1: [0, 3]})
    except Gen2Error as error:
        print(error.code, error.battles[0]["turn"])
    print([battle["turn"] for battle in server.observe([0, 1])])
    print(server.reset({0: 5})[0]["observations"][0]["own"]["party"][0]["name"] == "Flabébé", server.close([1]))
`;
  const { stdout, stderr } = python(['-c', script], join(ROOT, 'python/gen2vm'));
  expect([stdout, stderr]).toEqual(["illegal_choice 2\n[2, 1]\nTrue [{'battle': 1, 'closed': True}]\n", '']);
});
