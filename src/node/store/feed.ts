import valid from 'semver/functions/valid.js';
import * as z from 'zod/mini';
import { Gen2Error } from '../../data/errors.js';
import { printable } from '../../data/text.js';
import { MOD_ID } from '../../mods/load-order.js';
import { decodeText } from '../files.js';
import { download, isHttps } from './https.js';
import { MAX_FEED_SIZE } from './limits.js';

/** A mod as a feed advertises it. Its text has no control characters but tab and newline. */
export interface ListedMod {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly description: string;
  readonly download: string;
}

export interface Feed {
  readonly address: string;
  readonly name: string;
  readonly mods: readonly ListedMod[];
  /** The rows that could not be used, counted from 1. */
  readonly dropped: readonly { readonly row: number; readonly problem: string }[];
}

const MAX_ROWS = 20_000;

const text = (problem: string, accepts: (text: string) => boolean = () => true): z.ZodMiniString =>
  z.string(problem).check(z.overwrite(printable), z.refine(accepts, problem));

const feedSchema = z.object(
  {
    schema_version: z.literal(1, 'its schema_version is not 1, the only one that this release reads'),
    name: text('it has no name', Boolean),
    mods: z.array(z.unknown(), 'it has no list of mods').check(z.maxLength(MAX_ROWS, `it has over ${MAX_ROWS} rows`)),
  },
  'it is not a JSON object',
);

const rowSchema = z.object(
  {
    id: text('it has no valid id', (id) => MOD_ID.test(id)),
    name: text('it has no name', Boolean),
    version: text('it has no version such as 1.0.0', (version) => valid(version) !== null),
    description: text('it has no description'),
    download: text('it has no https download', isHttps),
  },
  'it is not an object',
);

export function parseFeed(address: string, json: string): Feed {
  const refuse = (problem: string): never => {
    throw new Gen2Error('invalid_feed', `${address} is not a feed of mods: ${problem}.`);
  };
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    refuse('it is not JSON');
  }
  const { data: feed, error } = feedSchema.safeParse(data);
  if (!feed) return refuse(error.issues[0]!.message);

  const mods = new Map<string, ListedMod>();
  const dropped: Feed['dropped'][number][] = [];
  for (const [index, row] of feed.mods.entries()) {
    const { data: mod, error } = rowSchema.safeParse(row);
    if (mod && !mods.has(mod.id)) mods.set(mod.id, mod);
    else dropped.push({ row: index + 1, problem: error?.issues[0]!.message ?? 'an earlier row has its id' });
  }
  return { address, name: feed.name, mods: [...mods.values()], dropped };
}

export async function fetchFeed(address: string, seconds: number): Promise<Feed> {
  return parseFeed(address, decodeText(address, await download(address, { bytes: MAX_FEED_SIZE, seconds })));
}
