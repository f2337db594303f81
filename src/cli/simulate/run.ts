import type { RunOptions, Simulation } from '../../index.js';
import { planWith } from '../../node/sim/order.js';
import type { RunCode } from '../../node/sim/run-code.js';
import type { Progress } from '../../node/sim/scheduler.js';
import { playOnThreads } from '../../node/sim/threads.js';
import { onStopSignal } from '../exit.js';
import { tell } from '../output.js';
import { ProgressBar } from './progress.js';

export interface Venue {
  readonly workers?: number;
  readonly queue?: string;
}

/** Plays a run here or on a queue, with a progress bar, until it ends or Ctrl-C stops it. */
export async function playRun(code: RunCode, run: RunOptions, { workers, queue }: Venue): Promise<Simulation> {
  // Planning runs the mods' team checks, so it comes while Ctrl-C still ends the process.
  const plan = planWith(code, run);
  const bar = new ProgressBar();
  const stopper = new AbortController();
  const controls = { signal: stopper.signal, onProgress: (progress: Progress) => bar.update(progress) };

  function onNotice(notice: string): void {
    bar.clear();
    tell(notice);
  }

  const stopListening = onStopSignal(['SIGINT'], () => stopper.abort());
  try {
    if (queue === undefined) return await playOnThreads(code, plan, { ...controls, workers });
    const { playOnQueue } = await import('../../node/sim/queue/submit.js');
    return await playOnQueue(code, plan, { ...controls, queue, onNotice });
  } finally {
    stopListening();
    bar.clear();
  }
}
