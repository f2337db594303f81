import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Gen2Error, messageOf } from '../data/errors.js';
import { fileError, MEGABYTE } from './files.js';

/** A recorded battle of 200 steps takes 0.1 MB. */
const MAX_LINE_LENGTH = 8 * MEGABYTE;
/** Once unpacked. */
const MAX_FILE_SIZE = 1024 * MEGABYTE;

function open(path: string): Readable {
  const file = createReadStream(path);
  // A failure of either stream reaches the reader through the last one.
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: MEGABYTE }), () => {}) : file;
}

async function* readChunks(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let size = 0;
  for await (const chunk of open(path) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_SIZE) throw new Gen2Error('too_large', `The file is over ${MAX_FILE_SIZE / MEGABYTE} MB.`);
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8', { fatal: true });
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** Yields the whole lines of each chunk of a file, which may be gzipped. `readline` would hold a line of any length. */
export async function* readFileLines(path: string): AsyncGenerator<string[]> {
  let rest = '';
  for await (const text of readChunks(path)) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0]!;
    if (lines[0].length > MAX_LINE_LENGTH)
      throw new Gen2Error('too_large', `The line is over the limit of ${MAX_LINE_LENGTH / MEGABYTE} MB.`);
    rest = lines.pop()!;
    yield lines;
  }
  yield [rest];
}

/** Gives a failure in reading or using a line its file and its number. */
export function errorAtLine(file: string, line: number, error: unknown): unknown {
  const at = (code: string, problem: string): Gen2Error =>
    new Gen2Error(code, `${file}: Line ${line}: ${problem}`, { cause: error });
  if (error instanceof Gen2Error) return at(error.code, error.message);
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall) return fileError('read', file, error);
  if (code?.startsWith('Z_')) return at('file', `The gzip data is damaged from here on (${messageOf(error)}).`);
  if (code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') return error;
  return at('file', "The file is not UTF-8 text from here on. A gzip file's name must end in .gz.");
}
