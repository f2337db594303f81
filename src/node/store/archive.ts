import { posix } from 'node:path';
import { Gen2Error } from '../../data/errors.js';
import type { Manifest } from '../../mods/host.js';
import { decodeText, MEGABYTE } from '../files.js';
import { MANIFEST_FILE, parseManifest } from '../mods/manifest.js';
import { checkCollisions, invalidArchive, isClutter, safePath } from './archive-paths.js';
import { RECEIPT_FILE } from './receipt.js';

export interface ArchiveEntry {
  /** As the archive spells it. */
  readonly name: string;
  /** Once unpacked. `read` returns no more than this, whatever the entry really holds. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Uint8Array;
}

/** A mod that has passed every check, held in memory. */
export interface UnpackedMod {
  readonly manifest: Manifest;
  /** By path within the mod's folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Files beside the mod's folder, which are no part of it. */
  readonly leftOut: readonly string[];
}

function filesIn(archive: readonly ArchiveEntry[]): Map<string, ArchiveEntry> {
  const files: [string, ArchiveEntry][] = [];
  for (const entry of archive) {
    const path = safePath(entry.name);
    if (path === '' || entry.name.endsWith('/') || isClutter(path)) continue;
    // A zip of an installed mod's folder holds the receipt of that installation.
    if (posix.basename(path) === RECEIPT_FILE) continue;
    if (entry.isLink) throw invalidArchive(`"${path}" is a link, and a mod holds only files.`);
    files.push([path, entry]);
  }
  checkCollisions(files.map(([path]) => path));
  return new Map(files);
}

/** What the paths of the mod's own files begin with. */
function prefixOf(paths: readonly string[]): string {
  const [manifest, other] = paths.filter((path) => posix.basename(path) === MANIFEST_FILE);
  if (manifest === undefined) throw invalidArchive(`it has no ${MANIFEST_FILE}.`);
  if (other !== undefined) throw invalidArchive(`it holds more than one mod: "${manifest}" and "${other}".`);
  if (manifest.split('/').length > 2)
    throw invalidArchive(`"${manifest}" is too deep. A mod is at the root of its zip or in one folder.`);
  return manifest.slice(0, -MANIFEST_FILE.length);
}

/** A refusal names its cause alone; the caller says what was refused. */
export function unpackMod(archive: readonly ArchiveEntry[]): UnpackedMod {
  const entries = filesIn(archive);
  const prefix = prefixOf([...entries.keys()]);
  const source = prefix + MANIFEST_FILE;
  const manifestEntry = entries.get(source)!;
  if (manifestEntry.size > MEGABYTE) throw new Gen2Error('too_large', `${source} is over the limit of 1 MB.`);
  const manifest = parseManifest(decodeText(source, manifestEntry.read()), source);

  const files = new Map<string, Uint8Array>();
  const leftOut: string[] = [];
  for (const [path, entry] of entries) {
    if (path.startsWith(prefix)) files.set(path.slice(prefix.length), entry.read());
    else leftOut.push(path);
  }
  if (!files.has(posix.normalize(manifest.entry)))
    throw invalidArchive(`the mod's entry, "${manifest.entry}", is not among its files.`);
  return { manifest, files, leftOut };
}
