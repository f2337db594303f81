import { Worker } from 'node:worker_threads';
import { Gen2Error, messageOf, refuseOption } from '../../data/errors.js';
import { isWithin } from '../../state/codec.js';
import type { CheckOptions, CheckReport } from '../../testing/check/types.js';
import { packagePath } from '../package.js';

export const DEFAULT_TIME_LIMIT = 1000;
export const MAX_TIME_LIMIT = 600_000;
/** Loading compiles the mods, so it gets this many battles' time. */
const LOADING_SHARE = 30;

export interface FolderCheckOptions extends Pick<CheckOptions, 'seed' | 'runs'> {
  /** The folders of its dependencies, and of any other mods to play beside it. */
  readonly mods?: readonly string[];
  /** The folder of another version of the mod, to compare it with. */
  readonly against?: string;
  /** The milliseconds after which a battle is taken never to return. */
  readonly timeLimit?: number;
}

export interface CheckJob extends FolderCheckOptions {
  readonly folder: string | undefined;
  readonly timeLimit: number;
}

export type CheckMessage =
  | { readonly type: 'loaded' }
  | { readonly type: 'report'; readonly report: CheckReport }
  | { readonly type: 'refusal'; readonly code: string; readonly message: string };

function reportOf(worker: Worker, loadingLimit: number): Promise<CheckReport> {
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void => {
      clearTimeout(timer);
      reject(new Gen2Error('check_failed', problem));
    };
    const timer = setTimeout(
      () => fail(`Loading took over ${loadingLimit / 1000} s. Look for a loop in a mod's top level or its register.`),
      loadingLimit,
    );
    worker.on('message', (message: CheckMessage) => {
      clearTimeout(timer);
      if (message.type === 'report') resolve(message.report);
      if (message.type === 'refusal') reject(new Gen2Error(message.code, message.message));
    });
    worker.on('error', (error) => fail(`The check's thread failed: ${messageOf(error)}`));
    worker.on('exit', () => fail("The check's thread ended early. A mod must not call process.exit."));
  });
}

/** `checkMod` for the mod in a folder, or with none for the game, in a thread of its own and under a time limit. */
export async function checkModFolder(folder?: string, options: FolderCheckOptions = {}): Promise<CheckReport> {
  const { timeLimit = DEFAULT_TIME_LIMIT } = options;
  if (!isWithin(timeLimit, 1, MAX_TIME_LIMIT))
    refuseOption(`The check needs "timeLimit" to be from 1 to ${MAX_TIME_LIMIT} ms.`);
  const workerData: CheckJob = { ...options, folder, timeLimit };
  const worker = new Worker(packagePath('dist/node/check/check.worker.js'), { workerData, stdout: true, stderr: true });
  // What a mod prints in thousands of battles would bury the report.
  worker.stdout.resume();
  worker.stderr.resume();
  try {
    return await reportOf(worker, LOADING_SHARE * timeLimit);
  } finally {
    await worker.terminate();
  }
}
