/** From a line's text to its request, and from the reply to a line. Neither rounds a 64-bit number. */
import { Gen2Error } from '../../data/errors.js';
import { isRecord } from '../../data/json.js';
import { parsePlainJson, scanJson } from '../../data/written-json.js';
import { MEGABYTE } from '../files.js';

/** Two full teams take a few kilobytes. */
export const MAX_ENTRY_SIZE = MEGABYTE;

const WHOLE_NUMBER = /^-?\d+$/;

/** As a list, but each is built only when its turn comes: all at once they can take 30 times the line's size. */
export type Entries = Iterable<unknown> & { readonly length: number };

export interface RequestLine {
  /** The request, with its list of battles emptied. */
  readonly head: unknown;
  readonly battles: Entries;
}

/** Gets the request's id, as JSON, in time for any refusal of what follows it. */
type OnId = (json: string) => void;

function readEntry(json: string, seed: string | undefined): unknown {
  const entry = JSON.parse(json);
  if (seed !== undefined && !Number.isSafeInteger(entry.seed) && WHOLE_NUMBER.test(seed)) entry.seed = BigInt(seed);
  return entry;
}

/** Entries past `maxBattles` are counted and no more, since the request will be refused. */
function scanRequest(text: string, maxBattles: number, onId: OnId): RequestLine {
  const entries: [json: string, seed: string | undefined][] = [];
  let [head, count, lastEntryEnd] = [text, 0, 0];
  let seed: string | undefined;
  scanJson(text, 'This request', (keys, start, end) => {
    if (end - lastEntryEnd > MAX_ENTRY_SIZE)
      throw new Gen2Error(
        'too_large',
        `Each of "battles", and the rest of a request, can hold ${MAX_ENTRY_SIZE / MEGABYTE} MB.`,
      );
    if (keys[0] === 'id' && keys.length === 1 && /["\d-]/.test(text[start]!)) onId(text.slice(start, end));
    if (keys[0] !== 'battles' || keys[1] !== undefined) return;
    if (keys.length === 1 && text[start] === '[') head = `${text.slice(0, start)}[]${text.slice(end)}`;
    if (keys.length === 3 && keys[2] === 'seed') seed = text.slice(start, end);
    if (keys.length !== 2) return;
    if (++count <= maxBattles) entries.push([text.slice(start, end), seed]);
    lastEntryEnd = end;
    seed = undefined;
  });
  function* read(): Generator<unknown> {
    for (const [json, seed] of entries) yield readEntry(json, seed);
  }
  return { head: JSON.parse(head), battles: { length: count, [Symbol.iterator]: read } };
}

export function readRequestLine(text: string, maxBattles: number, onId: OnId): RequestLine {
  const request = text.length <= MAX_ENTRY_SIZE ? parsePlainJson(text) : undefined;
  if (!isRecord(request) || !Array.isArray(request.battles)) return scanRequest(text, maxBattles, onId);
  if (typeof request.id === 'string' || typeof request.id === 'number') onId(JSON.stringify(request.id));
  return { head: { ...request, battles: [] }, battles: request.battles };
}

const hasLongSeed = (reply: { readonly seed?: unknown }): reply is { seed: bigint } => typeof reply.seed === 'bigint';

function formatBattle(reply: object): string {
  if (!hasLongSeed(reply)) return JSON.stringify(reply);
  // `JSON.stringify` refuses a bigint. Only the battle's number comes before the seed.
  return JSON.stringify({ ...reply, seed: 0 }).replace('"seed":0', `"seed":${reply.seed}`);
}

export function formatReply(id: string, battles: readonly object[]): string {
  const list = battles.some(hasLongSeed) ? `[${battles.map(formatBattle).join(',')}]` : JSON.stringify(battles);
  return `{"id":${id},"battles":${list}}\n`;
}

export function formatRefusal(id: string, error: object): string {
  return `{"id":${id},"error":${JSON.stringify(error)}}\n`;
}
