import type * as BullMq from 'bullmq';
import type { Redis } from 'ioredis';
import { Gen2Error, messageOf } from '../../../data/errors.js';
import type { QueueAddress } from './address.js';

export const QUEUE_NAME = 'batches';
export const KEY_PREFIX = 'gen2vm';

const CONNECT_MS = 3000;
const RECONNECT_MS = 500;
const TIDY_MS = 3000;

/** Deletes the queue's own keys, all in one step, unless a job is waiting or being played. */
const SWEEP = `if redis.call('EXISTS', KEYS[1], KEYS[2]) == 0 then redis.call('DEL', unpack(KEYS)) end`;

export interface Link {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** The server's URL without its user, password or query, and so fit to print. */
  readonly address: string;
  /** What every BullMQ object is made with. */
  readonly options: { readonly connection: Redis; readonly prefix: string };
  sweep(keys: BullMq.KeysMap): Promise<unknown>;
  /** Runs a run's last commands. A server that has gone costs a notice, and not the results. */
  attempt(tidy: () => Promise<unknown>): Promise<void>;
  disconnect(): void;
}

/** A refusal never repeats the URL: in a malformed one, there is no telling which part is the password. */
function addressOf(queue: string): string {
  const url = URL.canParse(queue) ? new URL(queue) : undefined;
  const isWellFormed = url && /^rediss?:\/\//.test(queue) && url.hostname && /^(\/\d*)?$/.test(url.pathname);
  if (isWellFormed && !url.hash && !url.search.includes('@')) return `${url.protocol}//${url.host}${url.pathname}`;
  throw new Gen2Error(
    'invalid_queue',
    'The queue must be a URL such as redis://host:6379 or rediss://user:password@host:6380/0, with any signs in the password percent-encoded.',
  );
}

async function importPeers(): Promise<[typeof BullMq, { Redis: typeof Redis }]> {
  try {
    return [await import('bullmq'), await import('ioredis')];
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const message = 'A queue needs two packages that are not installed with gen2vm. Run: npm install bullmq ioredis';
    throw new Gen2Error('missing_peer', message, { cause });
  }
}

async function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${milliseconds / 1000} seconds`)), milliseconds);
  });
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function open(redis: Redis): Promise<void> {
  // The cause arrives as an event, and `connect` then says only that the connection is closed.
  const opened = new Promise((resolve, reject) => redis.on('error', reject).connect().then(resolve, reject));
  await within(CONNECT_MS, opened).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
}

function reportOutages(redis: Redis, report: () => void): void {
  let isLost = false;
  redis.on('ready', () => (isLost = false));
  redis.on('reconnecting', () => {
    if (!isLost) report();
    isLost = true;
  });
}

/** The first connection must succeed at once. One that is lost later is tried again until it is back. */
export async function connect({ queue, onNotice }: QueueAddress): Promise<Link> {
  const address = addressOf(queue);
  const [bullmq, { Redis }] = await importPeers();
  let isLinked = false;
  let redis: Redis;
  try {
    const retryStrategy = (): number | null => (isLinked ? RECONNECT_MS : null);
    redis = new Redis(queue, { lazyConnect: true, maxRetriesPerRequest: null, disconnectTimeout: 0, retryStrategy });
    await open(redis);
  } catch (error) {
    // No cause is attached, since a failed command carries its arguments, and those of AUTH are the password.
    const reason = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new Gen2Error('queue_unreachable', `Cannot reach the queue at ${address}: ${reason}`);
  }
  isLinked = true;
  reportOutages(redis, () => onNotice?.(`Lost the connection to ${address}. Trying again until it is back.`));
  return {
    bullmq,
    redis,
    address,
    options: { connection: redis, prefix: KEY_PREFIX },
    sweep({ wait, active, ...rest }) {
      const keys = [wait!, active!, ...Object.values(rest)];
      return redis.eval(SWEEP, keys.length, keys);
    },
    attempt: (tidy) =>
      within(TIDY_MS, tidy()).catch((error) => onNotice?.(`Could not tidy up at ${address}: ${messageOf(error)}.`)),
    disconnect() {
      isLinked = false;
      redis.disconnect();
    },
  };
}
