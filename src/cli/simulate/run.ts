import { Gen2Error, SimulationError } from '../../index.js';
import type { Orderable } from '../../node/sim/order.js';
import type { RunCode } from '../../node/sim/run-code.js';
import type { Progress } from '../../node/sim/scheduler.js';
import { playOnThreads } from '../../node/sim/threads.js';
import { onStopSignal } from '../exit.js';
import { EXIT_FINDING, tell } from '../output.js';
import { checkSavePath } from '../replay/save.js';
import { ProgressBar } from './progress.js';

/** What a shell reports for a command that Ctrl-C ended. */
const EXIT_INTERRUPTED = 130;

/** What every command that plays a run takes. */
export interface RunFlags {
  readonly seed?: string;
  readonly turnLimit: number;
  readonly workers?: number;
  readonly queue?: string;
  readonly html?: boolean;
  readonly replay?: number;
  readonly save?: string;
}

export function checkRunFlags({ seed, replay, save }: RunFlags): void {
  if (replay !== undefined && seed === undefined)
    throw new Gen2Error('invalid_options', '--replay needs the --seed of the run.');
  if (replay === undefined && save !== undefined)
    throw new Gen2Error('invalid_options', '--save keeps one battle, so it needs --replay and its index.');
  checkSavePath(save);
}

export function tellIfPartial(run: {
  readonly partial: boolean;
  readonly battles: number;
  readonly planned: number;
}): void {
  if (!run.partial) return;
  tell(`Stopped after ${run.battles} of ${run.planned} battles: the results are partial.`);
  process.exitCode = EXIT_INTERRUPTED;
}

/** A battle that threw is a finding, with a way to watch it. Any other error is passed on. */
export function tellFailure(error: unknown, { compareWith }: RunCode, { replay }: RunFlags): void {
  if (!(error instanceof SimulationError)) throw error;
  tell(`error: ${error.message}`);
  const rules = compareWith ? ', under one set of rules' : '';
  if (replay === undefined) tell(`To watch it, run this again with that --seed and --replay ${error.index}${rules}.`);
  process.exitCode = EXIT_FINDING;
}

/** Plays a run here or on a queue, with a progress bar, until it ends or Ctrl-C stops it. */
export async function playRun<Results>(
  code: RunCode,
  plan: Orderable<Results>,
  { workers, queue }: RunFlags,
): Promise<Results> {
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
