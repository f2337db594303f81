import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FILES, modFiles, start, until } from '../sim/support.js';
import { gen2vm, MAIN, scratch } from '../support/cli.js';

const MATCH = ['trainer:Morty', 'trainer:Whitney', '--seed', '1'];
/** With no trainer in it, it has no note about link rules on stderr. */
const QUIET_MATCH = [FILES[0], FILES[1], '--seed', '1'];
const CREATE = '{"op":"create","battles":[{"teams":["Mew\\n- Psychic","Mew\\n- Pound"],"seed":1}]}\n';
const botFile = (choose, top = '') => ({ 'bot.ts': `${top}\nexport default { name: 'mine', ${choose} };` });
const runIn = (files, args, input?) => gen2vm(args, { cwd: scratch(files), input, timeout: 60_000 });

describe('what a mod or a bot leaves running or prints', () => {
  const NOISE = `setInterval(() => {}, 1000); console.log('logged'); process.stdout.write('written\\n');`;

  test.each([
    [['simulate', ...MATCH, '--battles', '2']],
    [['battle', ...MATCH]],
    [['play', ...MATCH]],
    [['team', 'trainer:Whitney']],
    [['serve']],
  ])('neither keeps %j alive nor lands in its JSON', (args) => {
    const input = args[0] === 'serve' ? CREATE : '';
    const { status, stderr, json } = runIn(modFiles('noisy', NOISE), [...args, '--mod', './noisy', '--json'], input);
    expect([status, typeof json()]).toEqual([0, 'object']);
    expect(stderr).toContain('logged\nwritten\n');
  });

  test("every line that a bot logs in a run reaches stderr, its thread's too", () => {
    const files = botFile(`choose: ({ choices }) => (console.log('line ' + ++count), choices[0])`, 'let count = 0;');
    const args = [
      'simulate',
      ...QUIET_MATCH,
      '--battles',
      '3',
      '--turn-limit',
      '2',
      '--workers',
      '1',
      '--bot',
      'bot.ts',
    ];
    const { stderr, json } = runIn(files, [...args, '--json']);
    expect(json().turns).toBe(6);
    expect(stderr).toMatch(/^line 1\n[^]*line 12\n/);
  });

  test('a promise that fails unawaited is one line', () => {
    const files = modFiles('late', `Promise.reject(new Error('too late'));`);
    const { status, stderr } = runIn(files, ['team', 'trainer:Whitney', '--mod', './late']);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .* threw: too late\n$/)]);
  });
});

describe('a bot', () => {
  test.each([
    ['battle', 2],
    ['simulate', 1],
  ])('whose async choose throws is refused by %s', (command, status) => {
    const files = botFile(`async choose() { throw new Error('boom'); }`);
    const result = runIn(files, [command, ...QUIET_MATCH, '--bot', 'bot.ts']);
    expect(result.stderr).toMatch(/^error: .*Bot "mine".*"choose" must not be async\.\n(To watch it.*\n)?$/);
    expect(result.status).toBe(status);
  });

  test('plays the same when it takes its decision apart', () => {
    const [whole, apart] = [
      'choose: (d) => d.choices[(d.fork().turn + Math.floor(d.random() * 9)) % d.choices.length]',
      'choose: ({ choices, random, fork }) => choices[(fork().turn + Math.floor(random() * 9)) % choices.length]',
    ].map((choose) => runIn(botFile(choose), ['battle', ...MATCH, '--bot', 'bot.ts']));
    expect(apart).toMatchObject({ status: 0, stdout: whole.stdout });
  });
});

describe('require inside register', () => {
  test('gives the engine, TypeScript, and the same module that an import gave', () => {
    const files = {
      ...modFiles('late', ''),
      'late/index.mjs': `import { seen } from './seen.ts';
        export function register() {
          console.log(require('gen2vm').CHOICE_COUNT === require('./late.ts').count, require('./late.ts').seen === seen);
        }`,
      'late/seen.ts': 'export const seen: object = {};',
      'late/late.ts': `export { CHOICE_COUNT as count } from 'gen2vm'; export { seen } from './seen.ts';`,
    };
    expect(runIn(files, ['team', 'trainer:Whitney', '--mod', './late'])).toMatchObject({
      status: 0,
      stderr: 'true true\n',
    });
  });

  test('of a file that is missing fails in one line', () => {
    const { stderr } = runIn(modFiles('late', `require('./absent.js');`), [
      'team',
      'trainer:Whitney',
      '--mod',
      './late',
    ]);
    expect(stderr).toBe(`error: Mod "late": register threw: Cannot find module './absent.js'\n`);
  });
});

describe('Ctrl-C', () => {
  /** Code that, on its nth call, leaves a file and never returns. */
  const hang = (nth) =>
    `if ((globalThis.calls = (globalThis.calls ?? 0) + 1) === ${nth}) {
      require('node:fs').writeFileSync(process.env.HUNG, '');
      for (;;);
    }`;

  async function interrupt(files, argsIn, input = '') {
    const folder = scratch(files);
    const HUNG = join(folder, 'hung');
    const { stop, stdin } = start(argsIn(folder), { HUNG });
    stdin.write(input);
    await until(() => existsSync(HUNG));
    return stop('SIGINT');
  }
  const hangingBot = (nth) => botFile(`choose({ choices }) { ${hang(nth)} return choices[0]; }`);

  test.each([
    ['bot', hangingBot(500), 'bot.ts'],
    ['mod', modFiles('loop', `host.subscribe('battle', () => { ${hang(5000)} });`), 'loop'],
  ])(
    'stops simulate when a %s hangs after the first batch, and gives the results so far',
    async (kind, files, name) => {
      const args = (folder) => ['simulate', ...MATCH, `--${kind}`, join(folder, name), '--workers', '1', '--json'];
      const { status, json } = await interrupt(files, args);
      expect([status, json().partial, json().battles > 0]).toEqual([130, true, true]);
    },
  );

  test.skipIf(process.platform === 'win32')('stops simulate when a bot waits in a system call', async () => {
    const pipe = join(scratch(), 'pipe');
    spawnSync('mkfifo', [pipe]);
    const files = botFile(
      `choose() { ${hang(1).replace('for (;;);', `require('node:fs').readFileSync('${pipe}');`)} }`,
    );
    const { json } = await interrupt(files, (folder) => [
      'simulate',
      ...MATCH,
      '--bot',
      join(folder, 'bot.ts'),
      '--json',
    ]);
    expect(json()).toMatchObject({ partial: true, battles: 0 });
  });

  test.each(['battle', 'play'])('ends %s when its bot hangs', async (command) => {
    const args = (folder) => [command, ...MATCH, '--bot', join(folder, 'bot.ts')];
    expect((await interrupt(hangingBot(2), args, '1\n1\n1\n')).signal).toBe('SIGINT');
  });
});

describe('output that cannot be written', () => {
  test.runIf(existsSync('/dev/full')).each([[['battle', ...QUIET_MATCH]], [['serve']], [['--help']]])(
    'to a full disk is one line from %j',
    (args) => {
      const full = openSync('/dev/full', 'w');
      onTestFinished(() => closeSync(full));
      const { status, stderr } = gen2vm(args, { input: CREATE, stdio: ['pipe', full, 'pipe'], timeout: 60_000 });
      expect([status, stderr]).toEqual([2, 'error: Cannot write the output: no space left on device.\n']);
    },
  );

  test.skipIf(process.platform === 'win32')('to a file that takes only part of it is no success', () => {
    const command = [
      '-c',
      'ulimit -f 1; exec "$@" > cut.json',
      'sh',
      process.execPath,
      MAIN,
      'battle',
      ...QUIET_MATCH,
      '--json',
    ];
    const { status, stderr } = spawnSync('sh', command, { cwd: scratch(), encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, 'error: Cannot write the output: file too large.\n']);
  });
});
