import { setTimeout } from 'node:timers/promises';
import { Gen2Error } from '../../../data/errors.js';
import { digestOf } from '../import-digest.js';
import type { RunCode } from '../run-code.js';
import { type Controls, Scheduler } from '../scheduler.js';
import { type Orderable, orderOf } from '../order.js';
import { Dispatcher } from './dispatcher.js';
import { type Job, QUEUE_FORMAT, readCheckpoint } from './messages.js';
import type { QueueAddress } from './address.js';
import { connect, isRefusal, KEY_PREFIX, type Link, QUEUE_NAME, reasonOf } from './redis.js';

const TICK_MS = 1000;
/** Only a job that lies untaken shows that no worker serves this database: hosted servers do not list their clients. */
const TICKS_UNSERVED = 2;
const CHECKPOINT_SECONDS = 7 * 24 * 60 * 60;
/** Outcomes pass through the queue's stream of events, which is all that grows in Redis. */
const EVENTS_KEPT = 1000;

type SubmitOptions = Controls & QueueAddress;

async function submit<Results>(
  link: Link,
  code: RunCode,
  plan: Orderable<Results>,
  options: SubmitOptions,
): Promise<Results> {
  const { bullmq, redis, address } = link;
  const { onNotice } = options;
  const order = orderOf(code, plan);
  // The same options give the same key, so a submitter that is started again finds its place.
  const checkpointKey = `${KEY_PREFIX}:checkpoint:${QUEUE_FORMAT}:${digestOf(JSON.stringify(order))}`;
  const checkpoint = readCheckpoint(await redis.get(checkpointKey), plan);
  if (checkpoint) onNotice?.(`Resuming after ${checkpoint.to} of ${plan.battles} battles.`);

  const queue = new bullmq.Queue<Job>(QUEUE_NAME, { ...link.options, streams: { events: { maxLen: EVENTS_KEPT } } });
  // Reading from the start of the stream misses nothing that happens before the first read.
  const events = new bullmq.QueueEvents(QUEUE_NAME, { ...link.options, lastEventId: '0', autorun: false });
  // It would name its connection, which nothing reads, and give up on a server that denies the CLIENT command.
  events.getBackend().setName = async () => {};
  const scheduler = new Scheduler<Results>(plan, options, checkpoint);
  const dispatcher = new Dispatcher(queue, plan, order, scheduler);
  // A lost connection is reported by the link, and a command that the server refuses ends the run.
  for (const emitter of [queue, events] as const)
    emitter.addListener('error', (error: Error) => isRefusal(error) && scheduler.abandon(error));

  const save = async (): Promise<unknown> =>
    scheduler.prefix.to > 0 && redis.set(checkpointKey, JSON.stringify(scheduler.prefix), 'EX', CHECKPOINT_SECONDS);

  async function tend(): Promise<void> {
    await events.waitUntilReady();
    events.run().catch(scheduler.abandon);
    dispatcher.start(events);
    let ticksUnserved = 0;
    events.on('active', () => (ticksUnserved = 0));
    while (await setTimeout(TICK_MS, true, { ref: false }).then(() => scheduler.isOpen)) {
      await Promise.all([save(), dispatcher.resendLost()]);
      if (dispatcher.isUnserved && ++ticksUnserved === TICKS_UNSERVED)
        onNotice?.(`Waiting for a worker: none has taken a job at ${address}.`);
    }
  }

  tend().catch(scheduler.abandon);
  await scheduler.closed;
  await link.attempt(async () => {
    await Promise.all([events.close(), scheduler.isSettled ? redis.del(checkpointKey) : save(), dispatcher.withdraw()]);
    await link.sweep(queue.keys);
    await queue.close();
  });
  return scheduler.results();
}

export async function playOnQueue<Results>(
  code: RunCode,
  plan: Orderable<Results>,
  options: SubmitOptions,
): Promise<Results> {
  const link = await connect(options);
  try {
    return await submit(link, code, plan, options);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Gen2Error('queue_failed', `The queue at ${link.address} refused a command: ${reasonOf(error)}`);
  } finally {
    link.disconnect();
  }
}
