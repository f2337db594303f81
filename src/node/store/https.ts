import type { Dispatcher, Response } from 'undici';
import { Gen2Error, messageOf } from '../../data/errors.js';
import { MEGABYTE } from '../files.js';

const MAX_REDIRECTS = 10;

export interface DownloadLimits {
  readonly bytes: number;
  /** For the whole download, redirects included, so that a trickle cannot last for ever. */
  readonly seconds: number;
}

export function isHttps(address: string): boolean {
  return URL.parse(address)?.protocol === 'https:';
}

/** Sees each request of one download before it is sent, since `fetch` would follow a redirect to plain http. */
const guardRedirects: Dispatcher.DispatcherComposeInterceptor = (dispatch) => {
  let redirects = 0;
  return (request, handler) => {
    const origin = String(request.origin);
    if (!isHttps(origin)) throw new Error(`it redirects to ${origin}${request.path}, which is not https`);
    if (redirects++ > MAX_REDIRECTS) throw new Error(`it redirects over ${MAX_REDIRECTS} times`);
    return dispatch(request, handler);
  };
};

/** Counts what arrives, after any decompression, and trusts no header. */
async function readBody({ ok, status, body }: Response, limit: number): Promise<Buffer> {
  if (!ok) throw new Error(`the server answered ${status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) throw new Error(`it is over the limit of ${limit / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `fetch` says only that it failed, and keeps the reason as the cause. */
function reasonOf(error: NodeJS.ErrnoException): string | undefined {
  return error.cause instanceof Error ? reasonOf(error.cause) : messageOf(error).trim() || error.code;
}

export async function download(address: string, { bytes, seconds }: DownloadLimits): Promise<Buffer> {
  // Imported late, so that installing a zip from the disk does not pay for it.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let agent: Dispatcher | undefined;
  try {
    if (!isHttps(address)) throw new Error('it is not https');
    agent = new EnvHttpProxyAgent({ httpProxy: '' });
    return await readBody(await fetch(address, { dispatcher: agent.compose(guardRedirects), signal }), bytes);
  } catch (error) {
    let reason = signal.aborted ? `it took over ${seconds} seconds` : reasonOf(error as Error);
    if (!agent && isHttps(address)) reason = 'HTTPS_PROXY is not an address such as http://HOST:PORT';
    throw new Gen2Error('download', `Cannot download ${address}: ${reason}.`, { cause: error });
  } finally {
    await agent?.destroy();
  }
}
