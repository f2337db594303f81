import { createContext, Script } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import { Gen2Error } from '../../data/errors.js';
import { createRules } from '../../index.js';
import { runCheck } from '../../testing/check/check-mod.js';
import type { CheckReport, RunWithin } from '../../testing/check/types.js';
import { loadMod } from '../mods/load.js';
import type { CheckJob, CheckMessage } from './check-folder.js';
import { loadSettings } from './settings.js';

const send = (message: CheckMessage): void => parentPort!.postMessage(message);

// A finding names a line of the mod's source, and not of what tsx made of it.
process.setSourceMapsEnabled(true);

const context = createContext({ work: undefined });
const callWork = new Script('work()');

/** A script's timeout stops whatever it has called and leaves the thread alive, so a hang can be shrunk in place. */
const runWithin: RunWithin = (timeout, work) => {
  context.work = work;
  try {
    callWork.runInContext(context, { timeout, displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
};

async function check({
  folder,
  mods: folders = [],
  against: other,
  timeLimit,
  ...options
}: CheckJob): Promise<CheckReport> {
  const mod = folder === undefined ? undefined : await loadMod(folder);
  const against = other === undefined ? undefined : await loadMod(other);
  // The mod under check may also be among those that are always selected.
  const mods = (await Promise.all(folders.map(loadMod))).filter(({ id }) => id !== mod?.id);
  const settings = mod && (await loadSettings(mod.folder));
  createRules({ mods: mod ? [...mods, mod] : mods });
  if (against) createRules({ mods: [...mods, against] });
  send({ type: 'loaded' });
  return runCheck(mod, { ...options, ...settings, mods, against }, { runWithin, milliseconds: timeLimit });
}

try {
  send({ type: 'report', report: await check(workerData as CheckJob) });
} catch (error) {
  if (!(error instanceof Gen2Error)) throw error;
  send({ type: 'refusal', code: error.code, message: error.message });
}
