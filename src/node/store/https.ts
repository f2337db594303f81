import { Gen2Error, messageOf } from '../../data/errors.js';
import { MEGABYTE } from '../files.js';

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface DownloadLimits {
  readonly bytes: number;
  /** For the whole download, redirects included, so that a trickle cannot last for ever. */
  readonly seconds: number;
}

export function isHttps(address: string): boolean {
  return URL.parse(address)?.protocol === 'https:';
}

/** Follows redirects itself, since `fetch` would follow one to plain http. */
async function request(address: string, signal: AbortSignal, redirects = 0): Promise<Response> {
  if (!isHttps(address))
    throw new Error(redirects > 0 ? `it redirects to ${address}, which is not https` : 'it is not https');
  const response = await fetch(address, { redirect: 'manual', signal });
  if (response.ok) return response;
  await response.body?.cancel();
  const location = response.headers.get('location');
  if (!REDIRECTS.includes(response.status) || !location) throw new Error(`the server answered ${response.status}`);
  if (redirects === MAX_REDIRECTS) throw new Error(`it redirects over ${MAX_REDIRECTS} times`);
  return request(new URL(location, address).href, signal, redirects + 1);
}

/** Counts what arrives, after any decompression, and trusts no header. */
async function readBody({ body }: Response, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) throw new Error(`it is over the limit of ${limit / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function download(address: string, { bytes, seconds }: DownloadLimits): Promise<Buffer> {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    return await readBody(await request(address, signal), bytes);
  } catch (error) {
    // `fetch` says only that it failed, and keeps the reason as the cause.
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const reason = signal.aborted ? `it took over ${seconds} seconds` : messageOf(cause).trim() || cause.code;
    throw new Gen2Error('download', `Cannot download ${address}: ${reason}.`, { cause: error });
  }
}
