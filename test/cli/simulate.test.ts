import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { simulate } from 'gen2vm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ProgressBar } from '../../src/cli/simulate/progress.js';
import { FILES, modFiles, PROBE_BOT, start, TEAMS, until } from '../sim/support.js';
import { gen2vm, scratch } from '../support/cli.js';
import { rules } from '../support/game.js';

const [A, B] = FILES;
const SMALL = ['--battles', '20', '--seed', '1', '--bot', 'random'];
const LIBRARY = { rules, teams: TEAMS.slice(0, 2), battles: 20, seed: 1, bots: 'random' };
const WEAKER = modFiles('weaker', "host.patchContent('species', 'Snorlax', { stats: { hp: 20 } });");

const run = (...args) => gen2vm(['simulate', ...args]);

describe('simulate', () => {
  test('--json is what the library gives, and stderr is silent when it is not a terminal', () => {
    const { status, stderr, json } = run(A, B, ...SMALL, '--json');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(json()).toEqual(simulate(LIBRARY));
  });

  test('the table names the run, and gives rates with intervals and each move', () => {
    const { stdout } = run(A, B, ...SMALL);
    const [wins] = simulate(LIBRARY).wins;
    expect(stdout).toContain('Battles: 20\nBots: random\nRules: cartridge\nSeed: 1\n');
    expect(stdout).toMatch(new RegExp(`^balance wins +${wins} +${wins * 5}\\.0% +[\\d.]+ to [\\d.]+%$`, 'm'));
    expect(stdout).toMatch(new RegExp(`^  ${TEAMS[0].members[0].moves[0]} +[\\d.]+ +[\\d.]+ +[\\d.]+$`, 'm'));
  });

  test('a run with no options is greedy, and prints the seed that repeats it', () => {
    const first = run(A, B, '--battles', '1', '--no-stats', '--json').json();
    expect(first).toEqual(simulate({ ...LIBRARY, battles: 1, bots: 'greedy', seed: first.seed, stats: false }));
  });

  test('a folder and a file of several teams play a round robin', () => {
    const folder = scratch({
      'b.txt': '=== One ===\nMew\n- Pound\n\n=== Two ===\nAbra\n- Pound\n',
      'a.gen2ou_team': 'Onix\n- Tackle',
      'notes.md': 'Not a team',
    });
    const { json, stderr } = run(folder, 'trainer:Whitney', ...SMALL, '--json');
    expect(json().teams.map(({ name }) => name)).toEqual(['a', 'One', 'Two', expect.stringContaining('Whitney')]);
    expect(json().battles).toBe(120);
    expect(stderr).toContain('notes.md');
    const { stdout } = run(folder, ...SMALL);
    expect(stdout).toMatch(/^Wins against +1 +2 +3$/m);
    expect(stdout).toMatch(/^Two +0\.0% +0\.0 to 8\.8% +100\.0% +91\.2 to 100\.0% +0\.0% /m);
  });

  test.each([
    [[A], 'from 2 to 500 teams, but has 1'],
    [[A, 'absent.txt'], 'Cannot read absent.txt'],
    [[A, 'docs'], 'holds no .txt, .json, .sav or .gen2ou_team file'],
    [[A, B, '--battles', '0'], 'whole number'],
    [[A, B, '--bot', 'clever'], 'No bot is called "clever"'],
    [[A, B, '--csv', '--json'], 'cannot be used with'],
    [[A, B, '--mod', 'bugfixes', '--compare-mod', 'bugfixes'], 'selected already'],
    [[A, B, '--replay', '3'], 'needs the --seed'],
    [[A, B, '--save', 'unused.json'], 'needs --replay'],
  ])('bad input %# gets one line', (args, message) => {
    const { status, stdout, stderr } = run(...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  });

  test('--replay narrates the battle with that index, and --save keeps it', () => {
    const file = join(scratch(), 'battle.json');
    const [three, four] = [3, 4].map((battles) => simulate({ ...LIBRARY, battles }));
    const winner = TEAMS[four.wins.findIndex((wins, team) => wins > three.wins[team])].name;
    const { stdout } = run(A, B, ...SMALL, '--replay', '3', '--save', file);
    expect(stdout).toContain(`${winner} wins.`);
    expect(gen2vm(['replay', file, '--json']).json()).toMatchObject({
      turns: four.turns - three.turns,
      players: ['offense', 'balance'],
    });
  });
});

describe('names stay text', () => {
  const FORMULA = '=1+2,"x"';
  const TAG = '<img src=x>';
  const awkward = () =>
    join(
      scratch({ 'teams.txt': `=== ${FORMULA} ===\n${TAG} (Mew)\n- Pound\n\n=== ${TAG} ===\n007 (Abra)\n- Pound\n` }),
      'teams.txt',
    );

  test('in --csv', () => {
    const lines = run(awkward(), ...SMALL, '--csv')
      .stdout.trimEnd()
      .split('\n');
    expect(lines[0]).toBe('scope,team,opponent,pokemon,move,measure,battles,value,low,high,seed,bots,rules,partial');
    expect(lines).toContain(`"team","'=1+2,""x""",,,,"winRate",20,1,0.838875,1,"'1","random","cartridge",false`);
    expect(lines).toContainEqual(expect.stringContaining(`"move","'<img src=x>",,"'007","Pound","uses",20,`));
  });

  test('in --html, which has a plot and loads nothing', () => {
    const { stdout } = run(awkward(), ...SMALL, '--html');
    expect(stdout).toContain('&lt;img src=x&gt; (Mew)');
    expect(stdout).not.toMatch(/<img|<script|<link|url\(|https?:/);
    expect(stdout).toContain('<i class="span" style="left:83.89%;width:16.11%">');
    expect(stdout).toContain('<h1>=1+2,&quot;x&quot; against &lt;img src=x&gt;</h1>');
  });
});

describe('--compare-mod', () => {
  test('reports each change with its interval, in every format', () => {
    const folder = scratch({ ...WEAKER, 'a.txt': 'Machamp\n- Seismic Toss', 'b.txt': 'Snorlax\n- Splash' });
    const compare = (...format) =>
      gen2vm(['simulate', 'a.txt', 'b.txt', ...SMALL, '--compare-mod', 'weaker', ...format], { cwd: folder }).stdout;
    expect(compare()).toMatch(/^Turns a battle +6\.0 +3\.0 +-3\.0\* +-3\.4 to -1\.7$/m);
    expect(compare('--csv')).toContain(
      '"run",,,,,"length",20,6,5.118299,6.881701,3,2.55915,3.44085,-3,-3.44085,-1.677449,',
    );
    expect(compare('--html')).toMatch(/<td>6\.0<\/td><td>3\.0<\/td>\s*<td class="clear">-3\.0</);
  });

  test('writes a large round robin without holding it as one text', () => {
    const teams = Array.from({ length: 150 }, (_, team) => `=== ${team} ===\nMew\n- Pound\n`).join('\n');
    const args = ['simulate', 'teams.txt', '--compare-mod', 'weaker', '--json', '--no-stats', '--workers', '1'];
    // The text alone is 27 MB.
    const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=60' };
    const cwd = scratch({ ...WEAKER, 'teams.txt': teams });
    const { status, json } = gen2vm([...args, '--bot', 'random', '--battles', '1', '--turn-limit', '1'], { cwd, env });
    expect(status).toBe(0);
    expect(json().comparison.change.matchups).toHaveLength(11_175);
  });

  test('says so when a team needs the mod', () => {
    const mod = modFiles(
      'new',
      "host.registerContent('move', { number: 256, name: 'Zap', type: 'Electric', power: 9, accuracy: 90, pp: 9, effect: 0 });",
    );
    const folder = scratch({ ...mod, 'zap.txt': 'Mew\n- Zap' });
    const { status, stderr } = run(A, join(folder, 'zap.txt'), '--compare-mod', join(folder, 'new'));
    expect(status).toBe(2);
    expect(stderr).toMatch(/valid only with the compared mod.*zap\.txt: Line 2/);
  });
});

describe('on threads', () => {
  const withThreads = (args, env = {}) => start(['simulate', ...args], env);
  const LONG = [A, B, '--seed', '1', '--bot', PROBE_BOT, '--json'];

  test('the bytes are the same for any number of workers, with mods and a bot from a file', async () => {
    const mod = join(scratch(WEAKER), 'weaker');
    const args = [...LONG, FILES[2], '--battles', '200', '--mod', 'bugfixes', '--compare-mod', mod];
    const shared = withThreads([...args, '--workers', '3']);
    const { stdout } = await shared.ended;
    expect(JSON.parse(stdout).battles).toBe(600);
    expect(stdout).toBe(run(...args, '--workers', '1').stdout);
  });

  test('a battle that throws fails the run under the same index, and can be watched', async () => {
    const env = { PROBE_FAILS: '0.00001' };
    const args = [...LONG, '--battles', '100000'];
    const shared = withThreads([...args, '--workers', '3'], env);
    const alone = await start(['simulate', ...args, '--workers', '1'], env).ended;
    expect(alone).toMatchObject({ status: 1, stdout: '' });
    expect(await shared.ended).toMatchObject({ status: 1, stdout: '', stderr: alone.stderr });

    const [error, index] = /^error: Battle (\d+) .* out of ideas$/m.exec(alone.stderr);
    const watched = await start(['simulate', ...args, '--replay', index], env).ended;
    expect(watched).toMatchObject({ status: 1, stderr: `${error}\n` });
    expect(watched.json().result).toBe(null);
  });

  test('a thread that dies fails the run', async () => {
    const { status, stderr } = await withThreads([...LONG, '--workers', '2'], { PROBE_EXITS: '1' }).ended;
    expect({ status, stderr }).toEqual({ status: 2, stderr: 'error: A thread failed: worker exited with code: 3\n' });
  });

  test('a bot whose import is edited during the run is not mixed with the old one', async () => {
    const folder = scratch({
      'bot.mjs': `import './edited.cjs'; export default { name: 'mine', choose: ({ choices }) => choices[0] };`,
      'edited.cjs': `if (!require('node:worker_threads').isMainThread) require('node:fs').appendFileSync(process.env.EDITED, ';');`,
    });
    const { ended } = withThreads([A, B, '--bot', join(folder, 'bot.mjs')], { EDITED: join(folder, 'edited.cjs') });
    expect((await ended).stderr).toContain('bot "mine" differs');
  });

  test('Ctrl-C prints the first battles of the run, marked as partial', async () => {
    const env = { PROBE_FOLDER: scratch(), PROBE_STOPS_AFTER: '5000' };
    const { stop } = withThreads([...LONG, '--battles', '1000000000', '--workers', '1'], env);
    await until(() => existsSync(join(env.PROBE_FOLDER, 'stopped')));
    const { status, stderr, json } = await stop('SIGINT');
    const shorter = simulate({ ...LIBRARY, battles: json().battles });
    expect(json()).toEqual({ ...shorter, bots: ['probe', 'probe'], partial: true, planned: 1e9 });
    expect(stderr).toContain('the results are partial');
    expect(status).toBe(130);
  });
});

test.each([
  [true, ['\r\x1b[K██████░░░░░░░░░░░░░░░░░░ 1,000 of 4,000 battles, 3 s left', '\r\x1b[K']],
  [false, []],
])('the progress bar is drawn and then cleared when isTTY is %s', (isTTY, expected) => {
  const written = [];
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write: (text) => written.push(text) });
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  const bar = new ProgressBar();
  bar.update({ played: 0, planned: 4000 });
  now.mockReturnValue(1000);
  bar.update({ played: 1000, planned: 4000 });
  bar.clear();
  expect(written).toEqual(expected);
});
