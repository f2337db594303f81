import { Gen2Error } from '../../data/errors.js';
import { MEGABYTE } from '../files.js';

export const MAX_UNPACKED_SIZE = 64 * MEGABYTE;
/** Leaves room for the headers of the largest mod, even if nothing in it compresses. */
export const MAX_ARCHIVE_SIZE = 72 * MEGABYTE;
export const MAX_ENTRIES = 10_000;
export const MAX_PATH_LENGTH = 200;
export const MAX_FEED_SIZE = 8 * MEGABYTE;

/** Counts a mod's files and folders as they are found, so that too large a mod is refused before it is read. */
export class Allowance {
  private entries = 0;
  private bytes = 0;

  spend(size: number): void {
    this.entries += 1;
    this.bytes += size;
    if (this.entries > MAX_ENTRIES) throw new Gen2Error('too_large', `it has over ${MAX_ENTRIES} files and folders.`);
    if (this.bytes > MAX_UNPACKED_SIZE)
      throw new Gen2Error('too_large', `its unpacked size is over the limit of ${MAX_UNPACKED_SIZE / MEGABYTE} MB.`);
  }
}
