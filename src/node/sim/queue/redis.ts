import { isIP } from 'node:net';
import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { Gen2Error, messageOf } from '../../../data/errors.js';
import type { QueueAddress } from './address.js';

export const QUEUE_NAME = 'batches';
export const KEY_PREFIX = 'gen2vm';

const CONNECT_MS = 3000;
const RECONNECT_MS = 500;
const TIDY_MS = 3000;
/** The same news is not told again within this time. */
const QUIET_MS = 60_000;

/** What a server answers during a failover or a restart. A new connection may reach the new primary. */
const UNAVAILABLE = /\b(READONLY|LOADING|MASTERDOWN|UNBLOCKED|NOREPLICAS)\b/;
/** In ioredis's terms, for `reconnectOnError`. */
const RECONNECT_AND_RESEND = 2;

/** Deletes the queue's own keys, all in one step, unless a job is waiting or being played. */
const SWEEP = `if redis.call('EXISTS', KEYS[1], KEYS[2]) == 0 then redis.call('DEL', unpack(KEYS)) end`;

export interface Link {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** The server's URL without its user, password or query, and so fit to print. */
  readonly address: string;
  /** What every BullMQ object is made with. */
  readonly options: { readonly connection: Redis; readonly prefix: string; readonly skipVersionCheck: true };
  /** Tells why the server cannot be used, and holds every command back until a new connection is made. */
  backOff(refusal: Error): void;
  sweep(keys: BullMq.KeysMap): Promise<unknown>;
  /** Runs a run's last commands. A server that has gone costs a notice, and not the results. */
  attempt(tidy: () => Promise<unknown>): Promise<void>;
  disconnect(): void;
}

/** The server answered a command with an error. */
export const isRefusal = (error: unknown): boolean => (error as Error | undefined)?.name === 'ReplyError';

/** Without the hash and line of the script that met it. */
export const reasonOf = (error: unknown): string => messageOf(error).replace(/ script: .*/, '');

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

/** Node sends no server name by itself, and a host that serves many databases picks one by it. An address is no name. */
function tlsOf(queue: string): RedisOptions['tls'] {
  const { protocol, hostname } = new URL(queue);
  if (protocol !== 'rediss:') return undefined;
  return isIP(hostname.replace(/^\[|\]$/g, '')) ? {} : { servername: hostname };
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
  // A script that writes, as all of the queue's do, finds out a replica or a user who may not run one.
  const tried = opened.then(() => redis.eval(SWEEP, 2, `${KEY_PREFIX}:probe`, `${KEY_PREFIX}:probe`));
  await within(CONNECT_MS, tried).catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
}

function withoutRepeats(onNotice: QueueAddress['onNotice']): (notice: string) => void {
  const toldAt = new Map<string, number>();
  return (notice) => {
    const last = toldAt.get(notice) ?? -Infinity;
    toldAt.set(notice, performance.now());
    if (performance.now() - last > QUIET_MS) onNotice?.(notice);
  };
}

/** The first connection must succeed at once. One that is lost later is tried again until it is back. */
export async function connect({ queue, onNotice }: QueueAddress): Promise<Link> {
  const address = addressOf(queue);
  const [bullmq, { Redis }] = await importPeers();
  const tellOnce = withoutRepeats(onNotice);
  let isLinked = false;
  let refusedAt = -Infinity;

  function tellRefusal(refusal: Error): void {
    refusedAt = performance.now();
    tellOnce(`The server at ${address} refuses commands, so they will be tried again: ${reasonOf(refusal)}`);
  }

  const settings: RedisOptions = {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 0,
    // This and BullMQ's version check ask for INFO, which hosted servers deny.
    enableReadyCheck: false,
    tls: tlsOf(queue),
    retryStrategy: () => (isLinked ? RECONNECT_MS : null),
    reconnectOnError(error) {
      if (!isLinked || !UNAVAILABLE.test(error.message)) return false;
      tellRefusal(error);
      return RECONNECT_AND_RESEND;
    },
  };
  let redis: Redis;
  try {
    redis = new Redis(queue, settings);
    await open(redis);
  } catch (error) {
    // No cause is attached, since a failed command carries its arguments, and those of AUTH are the password.
    const reason = reasonOf(error) || (error as NodeJS.ErrnoException).code;
    throw new Gen2Error('queue_unreachable', `Cannot reach the queue at ${address}: ${reason}`);
  }
  isLinked = true;
  redis.on('reconnecting', () => {
    const wasOurChoice = performance.now() - refusedAt < RECONNECT_MS;
    if (!wasOurChoice) tellOnce(`Lost the connection to ${address}. Trying again until it is back.`);
  });
  return {
    bullmq,
    redis,
    address,
    options: { connection: redis, prefix: KEY_PREFIX, skipVersionCheck: true },
    backOff(refusal) {
      tellRefusal(refusal);
      if (isLinked && redis.status === 'ready') redis.disconnect(true);
    },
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
