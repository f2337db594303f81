import { setTimeout } from 'node:timers/promises';
import { Gen2Error, messageOf } from '../../../data/errors.js';
import type { RunOptions } from '../../../sim/plan.js';
import type { Simulation } from '../../../sim/results.js';
import { digestOf, type Kit } from '../kit.js';
import { type Controls, Ledger } from '../ledger.js';
import { orderOf, planWith } from '../order.js';
import { Dispatcher } from './dispatcher.js';
import { type Job, QUEUE_FORMAT, readCheckpoint } from './messages.js';
import type { QueueAddress } from './address.js';
import { connect, KEY_PREFIX, type Link, QUEUE_NAME } from './redis.js';

const TICK_MS = 1000;
const CHECKPOINT_SECONDS = 7 * 24 * 60 * 60;
/** Outcomes pass through the queue's stream of events, which is all that grows in Redis. */
const EVENTS_KEPT = 1000;

type SubmitOptions = RunOptions & Controls & QueueAddress;

async function submit(link: Link, kit: Kit, options: SubmitOptions): Promise<Simulation> {
  const { bullmq, redis, address } = link;
  const { onNotice } = options;
  const plan = planWith(kit, options);
  const order = orderOf(kit, plan);
  // The same options give the same key, so a submitter that is started again finds its place.
  const checkpointKey = `${KEY_PREFIX}:checkpoint:${QUEUE_FORMAT}:${digestOf(JSON.stringify(order))}`;
  const checkpoint = readCheckpoint(await redis.get(checkpointKey), plan);
  if (checkpoint) onNotice?.(`Resuming after ${checkpoint.to} of ${plan.battles} battles.`);

  const queue = new bullmq.Queue<Job>(QUEUE_NAME, { ...link.options, streams: { events: { maxLen: EVENTS_KEPT } } });
  // Reading from the start of the stream misses nothing that happens before the first read.
  const events = new bullmq.QueueEvents(QUEUE_NAME, { ...link.options, lastEventId: '0' });
  const ledger = new Ledger(plan, options, checkpoint);
  const dispatcher = new Dispatcher(queue, plan, order, ledger);
  // A lost connection is reported once by the link, and any other fault by the command that meets it.
  for (const emitter of [queue, events] as const) emitter.addListener('error', () => {});

  const save = async (): Promise<unknown> =>
    ledger.prefix.to > 0 && redis.set(checkpointKey, JSON.stringify(ledger.prefix), 'EX', CHECKPOINT_SECONDS);

  async function tend(): Promise<void> {
    await events.waitUntilReady();
    dispatcher.start(events);
    if ((await queue.getWorkersCount()) === 0) onNotice?.(`Waiting for a worker: none is connected to ${address}.`);
    while (await setTimeout(TICK_MS, true, { ref: false }).then(() => ledger.isOpen)) {
      await Promise.all([save(), dispatcher.resendLost()]);
    }
  }

  tend().catch(ledger.abandon);
  await ledger.closed;
  await link.attempt(async () => {
    await Promise.all([events.close(), ledger.isSettled ? redis.del(checkpointKey) : save(), dispatcher.withdraw()]);
    await link.sweep(queue.keys);
    await queue.close();
  });
  return ledger.results();
}

export async function playOnQueue(kit: Kit, options: SubmitOptions): Promise<Simulation> {
  const link = await connect(options);
  try {
    return await submit(link, kit, options);
  } catch (error) {
    if ((error as Error).name !== 'ReplyError') throw error;
    throw new Gen2Error('queue_failed', `The queue at ${link.address} refused a command: ${messageOf(error)}`);
  } finally {
    link.disconnect();
  }
}
