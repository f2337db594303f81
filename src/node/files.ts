import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Gen2Error, messageOf } from '../data/errors.js';
import { holdInterrupts } from './interrupts.js';

export const MEGABYTE = 2 ** 20;
/** How the name of anything half written begins. */
export const DRAFT = '.gen2vm-draft-';
const CHUNK_SIZE = 2 ** 16;
const ANY_WRITE_PERMISSION = 0o222;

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

/** Where a path leads, even through a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const target = readlinkSync(path);
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

/** Root may write anything, but is held to a file's marks too. */
export function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & ANY_WRITE_PERMISSION) === 0;
  } catch {
    return true;
  }
}

/** The file that writing to `path` would make or replace; undefined for a device or a pipe. Ask before long work. */
export function checkWritable(path: string): string | undefined {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (path === '') throw new Error('the path is empty');
    if (found?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) throw new Error('it is a folder');
    if (found && !found.isFile()) return undefined;
    // A rename heeds no permission of the file's own.
    if (found && isReadOnly(path)) throw new Error('it is read-only');
    const target = followLinks(path);
    accessSync(dirname(target) + sep, constants.W_OK);
    return target;
  } catch (error) {
    throw fileError('write', path, error);
  }
}

function replaceFile(target: string, data: string | Uint8Array): void {
  const old = statSync(target, { throwIfNoEntry: false });
  const draft = join(dirname(target), DRAFT + crypto.randomUUID());
  holdInterrupts();
  try {
    writeFileSync(draft, data, { flag: 'wx', mode: old?.mode, flush: true });
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/**
 * The old file stays whole until the new one is, which takes its permissions. A link stays, and what it points to is
 * written. A device or a pipe is written to as it is.
 */
export function writeFileWhole(path: string, data: string | Uint8Array): void {
  const target = checkWritable(path);
  try {
    if (target === undefined) writeFileSync(path, data);
    else replaceFile(target, data);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
