import { isUtf8 } from 'node:buffer';
import { constants } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type LocalFileHeader } from 'yauzl';
import { Gen2Error } from '../../data/errors.js';
import type { ArchiveEntry } from './archive.js';
import { invalidArchive } from './archive-paths.js';
import { Allowance } from './limits.js';

const STORED = 0;
const DEFLATED = 8;
const UTF8_FLAG = 0x800;
const DIRECTORY_RECORD = 'PK\x01\x02';
const END_RECORD = 'PK\x05\x06';
const END_RECORD_SIZE = 22;

/** yauzl refuses bytes after the end record and its comment, with which some tools fill a zip's last block. */
function withoutPadding(zip: Buffer): Buffer {
  const comment = zip.lastIndexOf(END_RECORD, -END_RECORD_SIZE) + END_RECORD_SIZE;
  return zip.subarray(0, comment + zip.readUInt16LE(comment - 2));
}

/** macOS and Linux write names in UTF-8 without marking them so. */
function nameOf({ generalPurposeBitFlag: flags, extraFields }: Entry, bytes: Buffer): string {
  return getFileNameLowLevel(isUtf8(bytes) ? UTF8_FLAG : flags, bytes, extraFields, false);
}

/** yauzl's own streams check no checksum. */
function unpack(zip: Buffer, entry: Entry, name: string, { fileDataStart: start }: LocalFileHeader): Uint8Array {
  const { compressionMethod: method, compressedSize, uncompressedSize: size } = entry;
  if (entry.isEncrypted()) throw invalidArchive(`"${name}" needs a password.`);
  if (method !== STORED && method !== DEFLATED)
    throw invalidArchive(`"${name}" is compressed by a method other than Deflate.`);
  const damaged = `it is damaged: "${name}" does not match its stated size and checksum.`;
  let data = zip.subarray(start, start + compressedSize);
  try {
    if (method === DEFLATED && compressedSize > 0) data = inflateRawSync(data, { maxOutputLength: size + 1 });
  } catch (cause) {
    throw invalidArchive(damaged, { cause });
  }
  if (data.length !== size || crc32(data) !== entry.crc32) throw invalidArchive(damaged);
  return data;
}

/** Nothing is unpacked until it is read. */
export async function listZip(zip: Buffer): Promise<ArchiveEntry[]> {
  const allowance = new Allowance();
  const entries: ArchiveEntry[] = [];
  try {
    const directory = await fromBufferPromise(withoutPadding(zip), { decodeStrings: false, validateEntrySizes: false });
    for await (const entry of directory.eachEntry()) {
      allowance.spend(entry.uncompressedSize);
      const name = nameOf(entry, entry.fileNameRaw);
      const header = await directory.readLocalFileHeaderPromise(entry);
      // No checksum covers a name, but it is written twice.
      if (name !== nameOf(entry, header.fileName)) throw new Error('An entry has two names.');
      const isLink = ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
      entries.push({ name, size: entry.uncompressedSize, isLink, read: () => unpack(zip, entry, name, header) });
    }
    // Nor does one cover the count of entries.
    const end = Number(directory.readEntryCursor);
    if (zip.indexOf(DIRECTORY_RECORD, end) === end) throw new Error('The directory holds more entries than it says.');
    return entries;
  } catch (cause) {
    throw cause instanceof Gen2Error ? cause : invalidArchive('it is damaged, or not a zip file.', { cause });
  }
}
