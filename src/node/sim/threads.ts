import { setImmediate } from 'node:timers/promises';
import { Gen2Error, messageOf } from '../../data/errors.js';
import { BatchPlayer } from '../../sim/batch.js';
import type { Plan, RunOptions } from '../../sim/plan.js';
import type { Simulation } from '../../sim/results.js';
import { type Kit, loadKit, type Sources } from './kit.js';
import { type Controls, Ledger, playTimed } from './ledger.js';
import { orderOf, planWith } from './order.js';
import { type Pool, startPool, type WorkerCount, workersOf } from './pool.js';

/** This thread plays too, in batches short enough to keep the others fed and to notice Ctrl-C. */
const OWN_BATCH_MS = 20;
const THREAD_BATCH_MS = 50;
/** A thread has its next batch waiting, since this one may be busy when it finishes. */
const BATCHES_A_THREAD = 2;
const WARM_UP_MS = 400;
/** A thread loads and compiles the engine before it helps, which a shorter run does not repay. */
const WORTH_THREADS_MS = 600;

export interface ThreadOptions extends RunOptions, Sources, Controls, WorkerCount {}

/** Code runs slowly until it is compiled, so an early estimate of what is left is heavily discounted. */
function isWorthThreads({ millisecondsLeft }: Ledger, elapsed: number): boolean {
  return millisecondsLeft * Math.min(1, elapsed / WARM_UP_MS) ** 2 > WORTH_THREADS_MS;
}

async function feed(pool: Pool, ledger: Ledger, order: string, sharers: number): Promise<void> {
  // An empty batch waits for a thread to load, so that no battle does.
  await pool.run({ order, from: 0, to: 0 });
  for (let batch; (batch = ledger.take(THREAD_BATCH_MS, sharers));) ledger.enter(await pool.run({ order, ...batch }));
}

async function recruit(kit: Kit, plan: Plan, ledger: Ledger, threads: number): Promise<Pool> {
  const pool = await startPool(kit.sources, threads, BATCHES_A_THREAD);
  const order = JSON.stringify(orderOf(kit, plan));
  const lanes = threads * BATCHES_A_THREAD;
  const abandon = (cause: unknown): void =>
    ledger.abandon(new Gen2Error('thread_failed', `A thread failed: ${messageOf(cause)}`, { cause }));
  pool.on('error', abandon);
  for (let lane = 0; lane < lanes; lane++) feed(pool, ledger, order, 2 * lanes).catch(abandon);
  return pool;
}

export async function playOnThreads(kit: Kit, options: RunOptions & Controls & WorkerCount): Promise<Simulation> {
  const workers = workersOf(options);
  const plan = planWith(kit, options);
  const ledger = new Ledger(plan, options);
  const player = new BatchPlayer(plan);
  const start = performance.now();
  let pool: Pool | undefined;
  try {
    for (let batch; (batch = ledger.take(OWN_BATCH_MS, pool ? workers : 1));) {
      ledger.enter(playTimed(player, batch));
      if (workers > 1 && isWorthThreads(ledger, performance.now() - start))
        pool ??= await recruit(kit, plan, ledger, workers - 1);
      await setImmediate();
    }
    await ledger.closed;
  } catch (error) {
    ledger.abandon(error);
    throw error;
  } finally {
    await pool?.destroy();
  }
  return ledger.results();
}

/** As `simulate`, with the same results, on every core. A short run starts no threads. */
export async function simulateOnThreads(options: ThreadOptions): Promise<Simulation> {
  return playOnThreads(await loadKit(options), options);
}
