import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { refuseRun } from '../../sim/plan.js';
import { isWithin } from '../../state/codec.js';
import { packagePath } from '../package.js';
import type { Task } from './batch.worker.js';
import type { Sources } from './run-code.js';
import type { TimedOutcome } from './scheduler.js';

export const MAX_WORKERS = 1024;
const STOP_MS = 1000;

export type Pool = Piscina<Task, TimedOutcome>;

export interface WorkerCount {
  /** How many battles to play at once. The default is one for each core. */
  readonly workers?: number | undefined;
}

export function workersOf({ workers = availableParallelism() }: WorkerCount): number {
  return isWithin(workers, 1, MAX_WORKERS) ? workers : refuseRun(`from 1 to ${MAX_WORKERS} workers`);
}

export async function startPool(sources: Sources, threads: number, tasksEach: number): Promise<Pool> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: packagePath('dist/node/sim/batch.worker.js'),
    workerData: sources,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: tasksEach,
    recordTiming: false,
  });
}

let poolsStopping = 0;

/** A thread that is waiting in a system call cannot be ended, and must not hold back the results. */
export async function stopPool(pool: Pool): Promise<void> {
  poolsStopping++;
  const stopped = pool.destroy().finally(() => poolsStopping--);
  await Promise.race([stopped, setTimeout(STOP_MS, undefined, { ref: false })]);
}

/** Whether `stopPool` has had to leave a thread behind. */
export const hasStuckThreads = (): boolean => poolsStopping > 0;
