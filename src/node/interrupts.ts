const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let mayHold = false;
let isHolding = false;

/** For the command line. A program that uses the library keeps its signals to itself. */
export function finishWritesWhenInterrupted(): void {
  mayHold = true;
}

function release(): void {
  for (const signal of SIGNALS) process.off(signal, passOn);
  isHolding = false;
}

function passOn(signal: NodeJS.Signals): void {
  release();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

/** Makes Ctrl-C wait for the code that is running now, so that it can put its draft in place or delete it. */
export function holdInterrupts(): void {
  if (!mayHold || isHolding) return;
  isHolding = true;
  for (const signal of SIGNALS) process.prependListener(signal, passOn);
  // Node hears of signals once in each turn of its loop, and only the second of these is sure to come after that.
  setImmediate(() => setImmediate(release));
}
