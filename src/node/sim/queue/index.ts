import type { Fight } from '../../../sim/fight/results.js';
import type { RunOptions } from '../../../sim/plan.js';
import type { Simulation } from '../../../sim/results.js';
import { type FightRunOptions, fightWith, loadFightCode } from '../fights.js';
import { loadRunCode, type Sources } from '../run-code.js';
import type { Controls } from '../scheduler.js';
import { planWith } from '../order.js';
import type { WorkerCount } from '../pool.js';
import type { QueueAddress } from './address.js';
import type { QueueWorker } from './serve.js';

export type { QueueWorker };

export interface QueueOptions extends RunOptions, Sources, Controls, QueueAddress {}

export interface QueueWorkerOptions extends Sources, WorkerCount, QueueAddress {}

// Both are imported late, so that only a program that uses a queue loads its code.

/** As `simulate`, with the same results, on the workers that serve a queue. */
export async function simulateOnQueue(options: QueueOptions): Promise<Simulation> {
  const { playOnQueue } = await import('./submit.js');
  const code = await loadRunCode(options);
  return playOnQueue(code, planWith(code, options), options);
}

/** As `fight`, with the same results, on the workers that serve a queue. */
export async function fightOnQueue(options: FightRunOptions & Controls & QueueAddress): Promise<Fight> {
  const { playOnQueue } = await import('./submit.js');
  const code = await loadFightCode(options);
  return playOnQueue(code, fightWith(code, options), options);
}

/** Plays a queue's jobs until it is closed, with the built-in bots and with the mods and bots named here. */
export async function startQueueWorker(options: QueueWorkerOptions): Promise<QueueWorker> {
  const { serveQueue } = await import('./serve.js');
  return serveQueue(await loadRunCode(options), options);
}
