import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, ROOT, scratch } from '../support/cli.js';

const FIXTURE = 'test/fixtures/replays/format-1.json';
const fixture = readFileSync(join(ROOT, FIXTURE), 'utf8');
const TEAMS = ['trainer:Falkner', 'trainer:Bugsy'];

const replayOf = (data, ...options) =>
  gen2vm(['replay', 'battle.json', ...options], { cwd: scratch({ 'battle.json': data }) });

const TALLY_MOD = {
  'tally/mod.json': JSON.stringify({ id: 'tally', name: 'Tally', version: '1.0.0', api_version: 1, entry: 'index.js' }),
  'tally/index.js': `export function register(host) {
    host.registerRenderer('csv', { event: (event, { turn }) => (event.type === 'faint' ? turn + ',\\x1b\\r\\n' : '') });
    host.registerRenderer('broken', { event() { throw new Error('out of ink'); } });
  }`,
};

test.each([[['--trace']], [['--format', 'showdown']], [['--format', 'html']]])(
  'with %j it shows what the battle showed',
  (options) => {
    const cwd = scratch();
    const played = gen2vm(['battle', ...TEAMS, '--seed', '2', '--save', 'battle.json', ...options], { cwd });
    expect(played.stdout).toContain('Pidgey');
    expect(gen2vm(['replay', 'battle.json', ...options], { cwd })).toMatchObject({ status: 0, stdout: played.stdout });
  },
);

test('a file that Windows has saved again reads the same', () => {
  const { stdout } = replayOf(Buffer.from(`\uFEFF${fixture.replaceAll('\n', '\r\n')}`, 'utf16le'), '--json');
  expect(stdout).toBe(gen2vm(['replay', FIXTURE, '--json']).stdout);
  expect(JSON.parse(stdout)).toMatchObject({ result: 'p2', turns: 13, seed: '1' });
});

test('a replay with mods shows without them, and plays again only with them', () => {
  const cwd = scratch(TALLY_MOD);
  const played = gen2vm(['battle', ...TEAMS, '--seed', '1', '--mod', './tally', '--save', 'battle.json'], { cwd });
  const replay = (...options) => gen2vm(['replay', 'battle.json', ...options], { cwd });
  expect(replay()).toMatchObject({ status: 0, stdout: played.stdout });
  expect(replay('--rerun')).toMatchObject({
    status: 2,
    stderr: 'error: This replay cannot be played again under these rules: it needs mod tally 1.0.0.\n',
  });
  expect(replay('--rerun', '--mod', './tally')).toMatchObject({ status: 0, stdout: played.stdout });
});

test("a mod's format shows any replay, and one that throws is named", () => {
  const mod = ['--mod', join(scratch(TALLY_MOD), 'tally')];
  expect(gen2vm(['replay', FIXTURE, '--format', 'csv', ...mod]).stdout).toBe('8,\uFFFD\r\n11,\uFFFD\r\n13,\uFFFD\r\n');
  expect(gen2vm(['replay', FIXTURE, '--format', 'broken', ...mod])).toMatchObject({
    status: 2,
    stderr: 'error: Renderer "broken" failed on a "switch" event in turn 0: out of ink\n',
  });
});

test('--trace plays a replay again when it has no trace', () => {
  const { status, stdout } = replayOf(JSON.stringify({ ...JSON.parse(fixture), trace: undefined }), '--trace');
  expect(status).toBe(0);
  expect(stdout).toMatch(/┌ Mud-Slap/);
});

test('an edited replay shows as text, and --rerun finds the edit', () => {
  const edited = fixture.replace('"name":"Pidgey"', '"name":"\\u001b[2J\\nP"');
  expect(replayOf(edited).stdout).toMatch(/^Leader Falkner leads with \uFFFD\[2J P the Pidgey/);
  expect(replayOf(edited, '--rerun')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The replay does not play the same again: in turn 0 it has .*\n$/),
  });
});

test('a damaged replay gets one line that names the file and the fault', () => {
  expect(replayOf(fixture.replace('"hp":24', '"hp":"lots"'))).toMatchObject({
    status: 2,
    stderr: 'error: battle.json: The replay is damaged: "events.0.hp" is missing or wrong.\n',
  });
});
