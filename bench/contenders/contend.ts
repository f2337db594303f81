import { type Timed, type Work, workFor } from '../measure.js';

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Counts the CPU time of all the process's threads while `work` runs. */
export function timed(work: () => number): Timed {
  const start = cpuMilliseconds();
  const units = work();
  return { units, milliseconds: cpuMilliseconds() - start };
}

/** Work that does one thing to each of `inputs`, and keeps the results so that none of it can be optimised away. */
export function each<T>(inputs: readonly T[], operation: (input: T, index: number) => unknown, repeats = 1): Work {
  const results: unknown[] = [];
  const batch = (): number => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (let index = 0; index < inputs.length; index++) results[index] = operation(inputs[index]!, index);
    }
    return repeats * inputs.length;
  };
  return () => timed(batch);
}

/** A contender's process. The first message is its task, and each later one a number of seconds to work for. */
export function contend<Task>(prepare: (task: Task) => Work | Promise<Work>): void {
  process.once('message', async (task: Task) => {
    const work = await prepare(task);
    process.on('message', async (seconds: number) => process.send!(await workFor(work, seconds)));
    process.send!('ready');
  });
}
