import type { Writable } from 'node:stream';
import { Gen2Error, messageOf } from '../data/errors.js';
import { fileError } from '../node/files.js';
import { EXIT_BAD_INPUT, EXIT_FINDING, stdout, tell } from './output.js';

let hasFailed = false;
let stoppedBy: NodeJS.Signals | undefined;

/** Calls `stop` at the first of these signals, so that a second ends the process at once. Returns a way to cancel. */
export function onStopSignal(signals: readonly NodeJS.Signals[], stop: () => void): () => void {
  const cancel = (): void => signals.forEach((signal) => process.off(signal, hear));
  function hear(signal: NodeJS.Signals): void {
    stoppedBy = signal;
    cancel();
    stop();
  }
  for (const signal of signals) process.on(signal, hear);
  return cancel;
}

/** Reports why the command failed. Only the first fault counts, since those after it are its effects. */
export function fail(error: unknown): void {
  if (hasFailed) return;
  hasFailed = true;
  const isRefusal = error instanceof Gen2Error;
  // Anything else is a bug in gen2vm, and its stack is what a report of it needs.
  if (isRefusal) tell(`error: ${error.message}`);
  else console.error(error);
  process.exitCode = isRefusal ? EXIT_BAD_INPUT : EXIT_FINDING;
}

async function flush(stream: Writable): Promise<void> {
  if (stream.writableLength > 0 && !stream.errored) await new Promise((resolve) => stream.write('', resolve));
}

/** Ends the process once its output is written, whatever timers or sockets a mod or a bot has left open. */
export async function exit(): Promise<never> {
  await flush(stdout);
  // A whole turn of the loop brings word of a write that failed, and of a Ctrl-C that was held during one.
  await new Promise(setImmediate);
  await new Promise(setImmediate);
  await flush(process.stderr);
  // Exiting waits for every thread, and one that is stuck in a system call never ends.
  if (stoppedBy && (await import('../node/sim/pool.js')).hasStuckThreads()) process.kill(process.pid, stoppedBy);
  process.exit();
}

function failAndExit(error: Gen2Error): void {
  fail(error);
  void exit();
}

/** Handles the faults that reach no `catch`. */
export function exitOnFaults(): void {
  for (const stream of new Set([stdout, process.stdout])) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // A reader such as `head` may leave early, which is no failure.
      if (error.code === 'EPIPE') process.exit();
      failAndExit(fileError('write', 'the output', error));
    });
  }
  // There is nowhere left to report this one, and the result may still be written.
  process.stderr.on('error', () => {});
  process.on('uncaughtException', (error) => {
    failAndExit(
      new Gen2Error('background_failed', `A timer or a promise, such as a mod's, threw: ${messageOf(error)}`),
    );
  });
}
