import { setImmediate, setTimeout } from 'node:timers/promises';
import { Gen2Error, messageOf } from '../../data/errors.js';
import { BatchPlayer } from '../../sim/batch.js';
import { BOTS } from '../../sim/bots/index.js';
import type { Fight } from '../../sim/fight/results.js';
import type { RunOptions } from '../../sim/plan.js';
import { PLANNER } from '../../sim/planner/planner.js';
import type { Simulation } from '../../sim/results.js';
import { type FightRunOptions, fightWith, loadFightCode } from './fights.js';
import { type Orderable, orderOf, planWith } from './order.js';
import { type Pool, startPool, stopPool, type WorkerCount, workersOf } from './pool.js';
import { loadRunCode, type RunCode, type Sources } from './run-code.js';
import { type Controls, playTimed, Scheduler } from './scheduler.js';

/** When this thread plays, its batches are short enough to keep the others fed and to notice Ctrl-C. */
const OWN_BATCH_MS = 20;
const THREAD_BATCH_MS = 50;
/** A thread has its next batch waiting, since this one may be busy when it finishes. */
const BATCHES_A_THREAD = 2;
const WARM_UP_MS = 400;
/** A thread loads and compiles the engine before it helps, which a shorter run does not repay. */
const WORTH_THREADS_MS = 600;

export interface ThreadOptions extends RunOptions, Sources, Controls, WorkerCount {}

/** A thread that is playing cannot hear Ctrl-C, so this one plays only what is sure to return soon. */
function isSureToReturn({ modImports, bots }: RunCode, plan: Orderable): boolean {
  if ('terms' in plan && bots.length === 0 && plan.terms.bot !== PLANNER) return false;
  return Object.keys(modImports).length === 0 && bots.every(({ bot }) => bot === BOTS.random || bot === BOTS.greedy);
}

/** Code runs slowly until it is compiled, so an early estimate of what is left is heavily discounted. */
function isWorthThreads({ millisecondsLeft }: Scheduler, elapsed: number): boolean {
  return millisecondsLeft * Math.min(1, elapsed / WARM_UP_MS) ** 2 > WORTH_THREADS_MS;
}

async function feed(pool: Pool, scheduler: Scheduler, order: string, sharers: number): Promise<void> {
  // An empty batch waits for a thread to load, so that no battle does.
  await pool.run({ order, from: 0, to: 0 });
  for (let batch; (batch = scheduler.take(THREAD_BATCH_MS, sharers));)
    scheduler.enter(await pool.run({ order, ...batch }));
}

export async function playOnThreads<Results>(
  code: RunCode,
  plan: Orderable<Results>,
  options: Controls & WorkerCount,
): Promise<Results> {
  const workers = Math.min(workersOf(options), plan.battles);
  const scheduler = new Scheduler<Results>(plan, options);
  const pools: Pool[] = [];

  async function recruit(threads: number): Promise<void> {
    const pool = await startPool(code.sources, threads, BATCHES_A_THREAD);
    pools.push(pool);
    const order = JSON.stringify(orderOf(code, plan));
    const abandon = (cause: unknown): void =>
      scheduler.abandon(new Gen2Error('thread_failed', `A thread failed: ${messageOf(cause)}`, { cause }));
    pool.on('error', abandon);
    for (let lane = 0; lane < threads * BATCHES_A_THREAD; lane++)
      feed(pool, scheduler, order, 2 * BATCHES_A_THREAD * workers).catch(abandon);
  }

  async function playHere(): Promise<void> {
    const player = new BatchPlayer(plan);
    const start = performance.now();
    for (let batch; (batch = scheduler.take(OWN_BATCH_MS, pools.length > 0 ? workers : 1));) {
      scheduler.enter(playTimed(player, batch));
      if (workers > 1 && pools.length === 0 && isWorthThreads(scheduler, performance.now() - start))
        await recruit(workers - 1);
      await setImmediate();
    }
  }

  async function playElsewhere(): Promise<void> {
    await recruit(1);
    await Promise.race([scheduler.closed, setTimeout(WORTH_THREADS_MS, undefined, { ref: false })]);
    if (workers > 1 && scheduler.isOpen) await recruit(workers - 1);
  }

  await (isSureToReturn(code, plan) ? playHere() : playElsewhere()).catch(scheduler.abandon);
  await scheduler.closed;
  await Promise.all(pools.map(stopPool));
  return scheduler.results();
}

/** As `simulate`, with the same results, on every core. */
export async function simulateOnThreads(options: ThreadOptions): Promise<Simulation> {
  const code = await loadRunCode(options);
  return playOnThreads(code, planWith(code, options), options);
}

/** As `fight`, with the same results, on every core. */
export async function fightOnThreads(options: FightRunOptions & Controls & WorkerCount): Promise<Fight> {
  const code = await loadFightCode(options);
  return playOnThreads(code, fightWith(code, options), options);
}
