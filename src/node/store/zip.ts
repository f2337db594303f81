import { isUtf8 } from 'node:buffer';
import { constants } from 'node:fs';
import { crc32, inflateRawSync } from 'node:zlib';
import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { Gen2Error } from '../../data/errors.js';

export interface ZipEntry {
  /** As the archive spells it. */
  readonly name: string;
  /** Once unpacked. `read` returns no more than this, whatever the entry really holds. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Uint8Array;
}

interface Placement {
  readonly start: number;
  readonly checksum: number;
  readonly isEncrypted: boolean;
}

const STORED = 0;
const DEFLATED = 8;
const DIRECTORY_RECORD = 0x02014b50;
const END_RECORD = 'PK\x05\x06';
const ZIP64_END_RECORD = 'PK\x06\x06';

/** The upper half of code page 437, in which Windows writes names. */
const CODE_PAGE =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** For names that are not marked as UTF-8, though those from macOS and Linux are. */
function decodeName(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  return Array.from(bytes, (byte) => CODE_PAGE[byte - 128] ?? String.fromCharCode(byte)).join('');
}

/**
 * What fflate's listing leaves out. Its own unpacking checks no checksum and silently cuts a file to its stated size,
 * so a damaged mod would install. The offsets are those of the format's specification, APPNOTE 4.3.7 to 4.3.16.
 */
function* placementsIn(zip: Buffer): Generator<Placement, void> {
  const nameAt = (start: number, length: number): string =>
    zip.toString('latin1', start, start + length).replaceAll('\\', '/');
  let record = zip.readUInt32LE(zip.lastIndexOf(END_RECORD, -22) + 16);
  if (record === 0xffffffff) record = zip.readUInt32LE(zip.lastIndexOf(ZIP64_END_RECORD) + 48);
  while (zip.readUInt32LE(record) === DIRECTORY_RECORD) {
    const header = zip.readUInt32LE(record + 42);
    const nameLength = zip.readUInt16LE(record + 28);
    // No checksum covers a name, but it is written twice.
    if (nameAt(record + 46, nameLength) !== nameAt(header + 30, zip.readUInt16LE(header + 26)))
      throw new Error('An entry has two names.');
    yield {
      start: header + 30 + nameLength + zip.readUInt16LE(header + 28),
      checksum: zip.readUInt32LE(record + 16),
      isEncrypted: (zip.readUInt16LE(record + 8) & 1) === 1,
    };
    record += 46 + nameLength + zip.readUInt16LE(record + 30) + zip.readUInt16LE(record + 32);
  }
}

export function invalidArchive(problem: string, options?: ErrorOptions): Gen2Error {
  return new Gen2Error('invalid_archive', problem, options);
}

function unpack(zip: Buffer, file: UnzipFileInfo, { start, checksum, isEncrypted }: Placement): Uint8Array {
  const { name, compression, size, originalSize } = file;
  if (isEncrypted) throw invalidArchive(`"${name}" needs a password.`);
  if (compression !== STORED && compression !== DEFLATED)
    throw invalidArchive(`"${name}" is compressed by a method other than Deflate.`);
  const damaged = `it is damaged: "${name}" does not match its stated size and checksum.`;
  let data = zip.subarray(start, start + size);
  try {
    if (compression === DEFLATED && size > 0) data = inflateRawSync(data, { maxOutputLength: originalSize + 1 });
  } catch (cause) {
    throw invalidArchive(damaged, { cause });
  }
  if (data.length !== originalSize || crc32(data) !== checksum) throw invalidArchive(damaged);
  return data;
}

/** Shows each entry to `visit`, which may throw to stop. Nothing is unpacked until it is read. */
export function listZip(zip: Buffer, visit: (entry: ZipEntry) => void): void {
  const placements = placementsIn(zip);
  const filter = (file: UnzipFileInfo): false => {
    const placement = placements.next().value;
    if (!placement) throw new Error('The directory holds fewer entries than it says.');
    const isLink = ((file.attrs >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
    visit({ name: file.name, size: file.originalSize, isLink, read: () => unpack(zip, file, placement) });
    return false;
  };
  try {
    unzipSync(zip, { filter, filenameDecoder: decodeName });
    if (!placements.next().done) throw new Error('The directory holds more entries than it says.');
  } catch (cause) {
    throw cause instanceof Gen2Error ? cause : invalidArchive('it is damaged, or not a zip file.', { cause });
  }
}

/** Every file has one date, so that the same files always make the same bytes. */
export function writeZip(files: Iterable<readonly [path: string, data: Uint8Array]>): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });
}
