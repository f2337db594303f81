import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../../../data/errors.js';
import type { RulesStamp } from '../../../sim/results.js';
import { stampOfRules } from '../../../sim/summary.js';
import type { RunCode } from '../run-code.js';
import type { TimedOutcome } from '../scheduler.js';
import { startPool, stopPool, type WorkerCount, workersOf } from '../pool.js';
import { readJob } from './messages.js';
import type { QueueAddress } from './address.js';
import { connect, isRefusal, QUEUE_NAME } from './redis.js';

/**
 * Battles are played on threads, so this one is always free to renew a lock, and locks can be short: the job of a
 * worker that dies is soon played by another. A job that outlives so many workers is what kills them, and fails.
 */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 10, runRetryDelay: 1000, drainDelay: 1 };
/** A job is meant to take under a second, so one that outlasts this at closing is left for another worker. */
const GRACE_MS = 3000;

export interface QueueWorker {
  /** The server's URL without its password. */
  readonly address: string;
  readonly workers: number;
  /** The rule sets that it accepts jobs for. */
  readonly rules: readonly RulesStamp[];
  /** How many battles it has played. */
  readonly battles: number;
  /** Gives the jobs in hand a few seconds to finish, and then disconnects. */
  close(): Promise<void>;
}

export async function serveQueue(code: RunCode, options: QueueAddress & WorkerCount): Promise<QueueWorker> {
  const workers = workersOf(options);
  const link = await connect(options);
  const pool = await startPool(code.sources, workers, 1);
  pool.on('error', (error: unknown) => options.onNotice?.(`A thread failed: ${messageOf(error)}`));
  const inHand = new Set<Promise<unknown>>();
  let battles = 0;
  let isLeaving = false;

  async function play(data: unknown): Promise<TimedOutcome> {
    try {
      const { order, from, to } = readJob(data);
      const outcome = await pool.run({ order: JSON.stringify(order), from, to });
      battles += outcome.to - from;
      return outcome;
    } catch (cause) {
      // Its thread was ended under it. With no answer its lock runs out, and another worker takes it.
      if (isLeaving) return new Promise(() => {});
      const refusal = `The worker on ${hostname()} refused it: ${messageOf(cause)}`;
      options.onNotice?.(`Refused a job: ${messageOf(cause)}`);
      throw new link.bullmq.UnrecoverableError(refusal);
    }
  }

  function take({ data }: { readonly data: unknown }): Promise<TimedOutcome> {
    const playing = play(data);
    inHand.add(playing);
    return playing.finally(() => inHand.delete(playing));
  }

  const worker = new link.bullmq.Worker(QUEUE_NAME, take, { ...link.options, ...RECOVERY, concurrency: workers });
  worker.on('error', (error) => {
    // BullMQ would repeat a refused command at once, without end. The link reports a lost connection.
    if (isRefusal(error)) link.backOff(error);
    else if (link.redis.status === 'ready' && link.bullmq.isNotConnectionError(error))
      options.onNotice?.(error.message);
  });
  await worker.waitUntilReady();

  return {
    address: link.address,
    workers,
    rules: [code.rules, code.compareWith].flatMap((rules) => (rules ? [stampOfRules({ rules })] : [])),
    get battles() {
      return battles;
    },
    async close() {
      const pausing = worker.pause(true);
      await Promise.race([Promise.allSettled([pausing, ...inHand]), setTimeout(GRACE_MS, undefined, { ref: false })]);
      isLeaving = true;
      const closing = worker.close(inHand.size > 0 || link.redis.status !== 'ready');
      await link.attempt(() => closing.then(() => link.sweep(worker.keys)));
      link.disconnect();
      await stopPool(pool);
    },
  };
}
