import { workerData } from 'node:worker_threads';
import { type Batch, BatchPlayer } from '../../sim/batch.js';
import { type RunCode, loadRunCode, type Sources } from './run-code.js';
import { playTimed, type TimedOutcome } from './scheduler.js';
import { acceptOrder, type Order } from './order.js';

export interface Task extends Batch {
  /** An `Order` as JSON, which is cheap to send and to recognise. */
  readonly order: string;
}

let code: Promise<RunCode> | undefined;
let accepted: { readonly order: string; readonly player: BatchPlayer } | undefined;

export default async function play({ order, from, to }: Task): Promise<TimedOutcome> {
  const loaded = await (code ??= loadRunCode(workerData as Sources));
  if (accepted?.order !== order)
    accepted = { order, player: new BatchPlayer(acceptOrder(loaded, JSON.parse(order) as Order)) };
  const outcome = playTimed(accepted.player, { from, to });
  // What a bot has printed is lost with its thread unless the main one has taken it.
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
  return outcome;
}
