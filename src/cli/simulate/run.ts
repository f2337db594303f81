import type { RunOptions, Simulation } from '../../index.js';
import type { Kit } from '../../node/sim/kit.js';
import type { Progress } from '../../node/sim/ledger.js';
import { playOnThreads } from '../../node/sim/threads.js';
import { tell } from '../output.js';
import { ProgressBar } from './progress.js';

export interface Venue {
  readonly workers?: number;
  readonly queue?: string;
}

/** Plays a run here or on a queue, with a progress bar, until it ends or Ctrl-C stops it. */
export async function playRun(kit: Kit, run: RunOptions, { workers, queue }: Venue): Promise<Simulation> {
  const bar = new ProgressBar();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  let isListening = false;

  function listen(): void {
    if (!isListening) process.once('SIGINT', stop);
    isListening = true;
  }

  function onProgress(progress: Progress): void {
    // Until there is something to print, Ctrl-C ends the process as usual, even inside a bot that never returns.
    listen();
    bar.update(progress);
  }

  function onNotice(notice: string): void {
    bar.clear();
    tell(notice);
  }

  const options = { ...run, signal: stopper.signal, onProgress };
  try {
    if (queue === undefined) return await playOnThreads(kit, { ...options, workers });
    // Jobs that are waiting must be withdrawn, so here Ctrl-C is handled from the start.
    listen();
    const { playOnQueue } = await import('../../node/sim/queue/submit.js');
    return await playOnQueue(kit, { ...options, queue, onNotice });
  } finally {
    process.off('SIGINT', stop);
    bar.clear();
  }
}
