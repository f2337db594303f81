import { hostname } from 'node:os';
import { messageOf } from '../../../data/errors.js';
import type { RulesStamp } from '../../../sim/results.js';
import { stampOfRules } from '../../../sim/summary.js';
import type { Kit } from '../kit.js';
import type { TimedOutcome } from '../ledger.js';
import { startPool, type WorkerCount, workersOf } from '../pool.js';
import { readJob } from './messages.js';
import type { QueueAddress } from './address.js';
import { connect, QUEUE_NAME } from './redis.js';

/**
 * Battles are played on threads, so this one is always free to renew a lock, and locks can be short: the job of a
 * worker that dies is soon played by another. A job that outlives so many workers is what kills them, and fails.
 */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 10, runRetryDelay: 1000 };

export interface QueueWorker {
  /** The server's URL without its password. */
  readonly address: string;
  readonly workers: number;
  /** The rule sets that it accepts jobs for. */
  readonly rules: readonly RulesStamp[];
  /** How many battles it has played. */
  readonly battles: number;
  /** Finishes the jobs in hand, and then disconnects. */
  close(): Promise<void>;
}

export async function serveQueue(kit: Kit, options: QueueAddress & WorkerCount): Promise<QueueWorker> {
  const workers = workersOf(options);
  const link = await connect(options);
  const pool = await startPool(kit.sources, workers, 1);
  pool.on('error', (error: unknown) => options.onNotice?.(`A thread failed: ${messageOf(error)}`));
  const inHand = new Set<Promise<unknown>>();
  let battles = 0;

  async function play(data: unknown): Promise<TimedOutcome> {
    try {
      const { order, from, to } = readJob(data);
      const outcome = await pool.run({ order: JSON.stringify(order), from, to });
      battles += outcome.to - from;
      return outcome;
    } catch (cause) {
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
    // The link reports a lost connection, and only once.
    if (link.redis.status === 'ready' && link.bullmq.isNotConnectionError(error)) options.onNotice?.(error.message);
  });
  await worker.waitUntilReady();

  return {
    address: link.address,
    workers,
    rules: [kit.rules, kit.compareWith].flatMap((rules) => (rules ? [stampOfRules({ rules })] : [])),
    get battles() {
      return battles;
    },
    async close() {
      const closing = worker.close(link.redis.status !== 'ready');
      await Promise.allSettled(inHand);
      await link.attempt(() => closing.then(() => link.sweep(worker.keys)));
      link.disconnect();
      await pool.destroy();
    },
  };
}
