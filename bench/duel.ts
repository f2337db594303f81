import { fork, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Task } from './contenders/task.js';
import { type BenchOptions, type Heading, perSecond, type Row, rowOf, type Timed, workFor } from './measure.js';

export const THIS_CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

/** The sides swap this often in a round, so that both meet the same drift in the machine's speed. */
const SLICES = 4;
/** These spend the least CPU time on a library that makes much garbage. gen2vm runs on Node's defaults. */
const PEER_FLAGS = ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'];
/** Warming up is in spells of this many seconds, however short the rounds are. */
const SPELL = 0.5;
/** It goes on until this many spells in a row have not beaten the best by `GAIN`. */
const LEVEL_SPELLS = 3;
const GAIN = 1.02;
/** In seconds. Showdown has so much code for V8 to compile that it still gains after several level spells. */
const SHOWDOWN_WARM_UP = 20;
const REPORT_CPU_TIME = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())));`;

interface Running {
  /** Works for so many seconds of CPU time. */
  run(seconds: number): Promise<Timed>;
  stop?(): void;
}

/** One side of a duel. It starts up, warms up, and is then ready to be timed. */
export type Contender = () => Promise<Running>;

/** Compiled beforehand, so that no loader is in the process. `gen2vm` is the built package of `checkout`. */
async function compile(name: string, checkout: string, outfile: string): Promise<void> {
  const { resolve } = createRequire(join(checkout, 'package.json'));
  await build({
    stdin: {
      contents: `import { prepare } from './${name}.js'; import { contend } from './contend.js'; contend(prepare);`,
      resolveDir: join(THIS_CHECKOUT, 'bench/contenders'),
    },
    ...{ outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node', tsconfigRaw: {} },
    plugins: [
      {
        name: 'checkout',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^gen2vm($|\/)/ }, ({ path }) => ({
            path: pathToFileURL(resolve(path)).href,
            external: true,
          })),
      },
    ],
  });
}

async function warmUp({ run }: Running, leastSeconds: number): Promise<void> {
  let best = 0;
  for (let spent = 0, level = 0; spent < leastSeconds || level < LEVEL_SPELLS; spent += SPELL) {
    const rate = perSecond(await run(SPELL));
    level = rate > best * GAIN ? 0 : level + 1;
    best = Math.max(best, rate);
  }
}

/** Runs `contenders/NAME.ts` on `task`, in a process that holds nothing else. */
export function apart(
  name: string,
  task: object,
  { checkout = THIS_CHECKOUT, peer = false, leastWarmUp = 0 } = {},
): Contender {
  return async () => {
    const folder = mkdtempSync(join(THIS_CHECKOUT, 'node_modules/.bench-'));
    const file = join(folder, `${name}.mjs`);
    try {
      await compile(name, checkout, file);
      const child = fork(file, { cwd: checkout, execArgv: peer ? PEER_FLAGS : [] });
      const ask = <Reply>(message: object | number): Promise<Reply> =>
        new Promise((resolve, reject) => {
          child.removeAllListeners('exit').once('exit', () => reject(new Error(`${name} stopped in ${checkout}.`)));
          child.once('message', resolve).send(message);
        });
      await ask(task);
      const running: Running = { run: ask, stop: () => child.kill() };
      await warmUp(running, leastWarmUp);
      return running;
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

export const gen2vm = (task: Task, checkout?: string): Contender => apart('gen2vm', task, { checkout });

export const showdown = (task: Task): Contender =>
  apart('showdown', task, { peer: true, leastWarmUp: SHOWDOWN_WARM_UP });

/** Starts Node again and again, with the arguments for each run's number. */
export function wholeProcess(argsOf: (run: number) => readonly string[], cwd = THIS_CHECKOUT): Contender {
  return async () => {
    let runs = 0;
    const once = (): Timed => {
      const args = argsOf(runs++);
      const { status, output } = spawnSync(process.execPath, ['--import', REPORT_CPU_TIME, ...args], {
        cwd,
        stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
      });
      if (status !== 0) throw new Error(`${args[0]} failed in ${cwd}.`);
      const { user, system } = JSON.parse(String(output[3])) as NodeJS.CpuUsage;
      return { units: 1, milliseconds: (user + system) / 1000 };
    };
    // The first run reads its files from the disk.
    once();
    return { run: (seconds) => workFor(once, seconds) };
  };
}

/** Times each side by CPU time, in turns. One waits while the other works. */
export async function duel(heading: Heading, options: BenchOptions, ours: Contender, peer?: Contender): Promise<Row> {
  const sides: Running[] = [];
  try {
    // Ours is warmed last, since it is the quicker to warm and V8 shrinks the heap of a process that waits long.
    for (const start of peer ? [peer, ours] : [ours]) sides.unshift(await start());
    const rates = sides.map((): number[] => []);
    for (let round = 0; round < options.rounds; round++) {
      const slices = sides.map((): Timed[] => []);
      for (let slice = 0; slice < SLICES; slice++) {
        for (const [at, side] of sides.entries()) slices[at]!.push(await side.run(options.seconds / SLICES));
      }
      slices.forEach((timed, at) => rates[at]!.push(perSecond(...timed)));
    }
    return rowOf(heading, rates[0]!, rates[1]);
  } finally {
    for (const side of sides) side.stop?.();
  }
}
