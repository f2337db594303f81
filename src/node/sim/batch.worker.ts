import { workerData } from 'node:worker_threads';
import { type Batch, BatchPlayer } from '../../sim/batch.js';
import { type Kit, loadKit, type Sources } from './kit.js';
import { playTimed, type TimedOutcome } from './ledger.js';
import { acceptOrder, type Order } from './order.js';

export interface Task extends Batch {
  /** An `Order` as JSON, which is cheap to send and to recognise. */
  readonly order: string;
}

let kit: Promise<Kit> | undefined;
let accepted: { readonly order: string; readonly player: BatchPlayer } | undefined;

export default async function play({ order, from, to }: Task): Promise<TimedOutcome> {
  const loaded = await (kit ??= loadKit(workerData as Sources));
  if (accepted?.order !== order)
    accepted = { order, player: new BatchPlayer(acceptOrder(loaded, JSON.parse(order) as Order)) };
  return playTimed(accepted.player, { from, to });
}
