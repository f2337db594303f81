import { closeSync, openSync, readSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Gen2Error, messageOf } from '../data/errors.js';

export const MEGABYTE = 2 ** 20;
const CHUNK_SIZE = 2 ** 16;

/** Turns a failure of the file system into a refusal that names the file. */
export function fileError(action: string, path: string, error: unknown): Gen2Error {
  if (error instanceof Gen2Error) return error;
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const reason = code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? messageOf(error));
  return new Gen2Error('file', `Cannot ${action} ${path}: ${reason}.`, { cause: error });
}

/** Reads in chunks, since a pipe or a device has no size to check first. */
export function readBytes(path: string, limit: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const chunks: Buffer[] = [];
    for (let size = 0; size <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK_SIZE);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      size += length;
    }
    throw new Gen2Error('too_large', `${path} is over the limit of ${limit / MEGABYTE} MB.`);
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readText(path: string, limit: number): string {
  return decodeText(path, readBytes(path, limit));
}

/** UTF-8, or whatever a byte-order mark says, as Windows writes it. */
export function decodeText(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Gen2Error('file', `${path} is not UTF-8 text. Save it as UTF-8.`, { cause: error });
  }
}

/** The old file stays whole until the new one is. A device or a pipe is written to as it is. */
export function writeFileWhole(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, data);
    writeFileSync(draft, data);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileError('write', path, error);
  }
}
