import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createRules, simulate, type Simulation } from 'gen2vm';
import { loadTeam, simulateOnQueue, simulateOnThreads, startQueueWorker } from 'gen2vm/node';
import { type BenchOptions, figureOf, race, rateOf, type Row, type Section } from '../measure.js';
import { type Pairing, playouts, randomPairings } from '../workload.js';

const pathOf = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const FILES = ['balance', 'offense'].map((name) => pathOf(`examples/teams/${name}.txt`));
const LEAGUE_SIZE = 16;
/** A long run is this many rounds long, so that starting up is a small part of it, as it is when speed matters. */
const LONG = 10;
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const rules = createRules();
const pair = FILES.map((file) => loadTeam(rules, file).members);
const league = randomPairings(rules, { count: LEAGUE_SIZE / 2, seed: 'league' }).flat();
const leaguePairings = league.flatMap((team, index) => league.slice(index + 1).map((foe): Pairing => [team, foe]));

let seed = 0;

async function runCommand(args: readonly (string | number)[], nodeArgs: string[] = []): Promise<[Simulation, string]> {
  const command = [pathOf('dist/cli/main.js'), 'simulate', ...FILES, '--json', '--seed', seed++, ...args];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [...nodeArgs, ...command.map(String)]);
  return [JSON.parse(stdout) as Simulation, stderr];
}

const turnsOfCommand = async (...args: (string | number)[]): Promise<number> => (await runCommand(args))[0].turns;

/** How many battles of the pair one thread plays in so long, once it is warm. */
async function battlesIn(seconds: number, bots: string, stats = true): Promise<number> {
  const battles = bots === 'random' ? 500 : 5;
  const play = (): number => simulate({ rules, teams: pair, battles, seed: seed++, bots, stats }).battles;
  await rateOf(play, 1);
  return Math.ceil(seconds * (await rateOf(play, 1)));
}

async function againstBareLibrary(options: BenchOptions): Promise<Row[]> {
  const battles = await battlesIn(4 * options.seconds, 'random', false);
  const workloads = [
    { name: 'two teams', teams: pair, pairings: leaguePairings.map((): Pairing => [pair[0]!, pair[1]!]), battles },
    {
      name: 'round robin',
      teams: league,
      pairings: leaguePairings,
      battles: Math.ceil(battles / leaguePairings.length),
    },
  ];
  const rows: Row[] = [];
  // Without statistics first, as in a process that never builds an event.
  for (const stats of [false, true]) {
    for (const { name, teams, pairings, battles } of workloads) {
      const measure = `One worker, random bots, ${name}, ${stats ? 'with' : 'no'} statistics, against the bare library`;
      const play = async (): Promise<number> =>
        (await simulateOnThreads({ teams, battles, seed: seed++, bots: 'random', stats, workers: 1 })).turns;
      rows.push(
        await race(
          { measure, unit: 'turns/s', ...(!stats && { must: 0.85 }) },
          options,
          play,
          playouts(rules, pairings),
        ),
      );
    }
  }
  return rows;
}

async function againstTwoProcesses(options: BenchOptions, bot: string): Promise<Row> {
  const each = await battlesIn(LONG * options.seconds, bot);
  const play = (workers: number): Promise<number> =>
    turnsOfCommand('--bot', bot, '--battles', each * workers, '--workers', workers);
  const apart = async (): Promise<number> => (await Promise.all([play(1), play(1)])).reduce((a, b) => a + b);
  const measure = `Command, two workers, ${bot} bots, against two independent processes`;
  return race({ measure, unit: 'turns/s', must: 0.9 }, options, () => play(2), apart);
}

async function smallRuns(options: BenchOptions): Promise<Row[]> {
  const small = { teams: pair, battles: 10, bots: 'random' };
  const unit = 'runs/s';
  const command = (...args: string[]): Promise<number> => turnsOfCommand('--battles', 10, ...args).then(() => 1);
  return [
    await race({ measure: 'simulate(), 10 random battles', unit }, options, () => {
      return simulate({ ...small, rules, seed: seed++ }).battles / small.battles;
    }),
    await race({ measure: 'simulateOnThreads(), 10 random battles', unit }, options, async () => {
      return (await simulateOnThreads({ ...small, seed: seed++ })).battles / small.battles;
    }),
    await race(
      { measure: 'Command, 10 greedy battles, all cores against one worker', unit },
      options,
      () => command(),
      () => command('--workers', '1'),
    ),
  ];
}

async function memory({ seconds }: BenchOptions): Promise<Row> {
  const battles = await battlesIn(LONG * seconds, 'random');
  async function peakOf(count: number): Promise<number> {
    const [, stderr] = await runCommand(['--bot', 'random', '--battles', count], ['--import', REPORT_MEMORY]);
    return Number(stderr.trim().split('\n').at(-1)) / 1024;
  }
  const [short, long] = [await peakOf(battles), await peakOf(10 * battles)];
  const measure = `Command, peak memory for ${10 * battles} battles against ${battles}`;
  return { measure, unit: 'MB', ours: figureOf([long]), peer: figureOf([short]), ratio: figureOf([short / long]) };
}

async function withRedis<T>(use: (url: string) => Promise<T>): Promise<T> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', tmpdir()]);
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => String(text).includes('Ready to accept') && resolve(text));
      server.on('exit', () => reject(new Error('redis-server did not start.')));
    });
    return await use(`redis://127.0.0.1:${port}`);
  } finally {
    server.kill();
  }
}

async function queued(options: BenchOptions, queue: string): Promise<Row[]> {
  const worker = await startQueueWorker({ queue, workers: 2 });
  const run = { teams: pair, bots: 'random' };
  const battles = 2 * (await battlesIn(LONG * options.seconds, 'random'));
  try {
    return [
      await race({ measure: 'simulateOnQueue(), 10 random battles', unit: 'runs/s' }, options, async () => {
        return (await simulateOnQueue({ ...run, battles: 10, seed: seed++, queue })).battles / 10;
      }),
      await race(
        { measure: 'Command, a queue with two worker threads against two local workers', unit: 'turns/s' },
        options,
        () => turnsOfCommand('--bot', 'random', '--battles', battles, '--queue', queue),
        () => turnsOfCommand('--bot', 'random', '--battles', battles, '--workers', 2),
      ),
    ];
  } finally {
    await worker.close();
  }
}

export const section: Section = {
  title: 'Simulation',
  async run(options) {
    const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
    if (!hasRedis) console.error('redis-server is not installed, so the queue is not measured.');
    return [
      ...(await againstBareLibrary(options)),
      await againstTwoProcesses(options, 'random'),
      await againstTwoProcesses(options, 'greedy'),
      ...(await smallRuns(options)),
      await memory(options),
      ...(hasRedis ? await withRedis((queue) => queued(options, queue)) : []),
    ];
  },
};
