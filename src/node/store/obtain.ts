import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Gen2Error } from '../../data/errors.js';
import { readBytes } from '../files.js';
import { MANIFEST_FILE } from '../mods/manifest.js';
import { type UnpackedMod, unpackMod } from './archive.js';
import type { ListedMod } from './feed.js';
import { download } from './https.js';
import { MAX_ARCHIVE_SIZE } from './limits.js';
import { listZip } from './zip.js';

export interface ObtainedMod extends UnpackedMod {
  /** The path or address of the zip. */
  readonly source: string;
}

async function unpackFrom(source: string, zip: Buffer): Promise<ObtainedMod> {
  try {
    return { ...unpackMod(await listZip(zip)), source };
  } catch (error) {
    if (!(error instanceof Gen2Error)) throw error;
    throw new Gen2Error(error.code, `Cannot install ${source}: ${error.message}`, { cause: error });
  }
}

export async function readModFile(path: string): Promise<ObtainedMod> {
  if (existsSync(join(path, MANIFEST_FILE)))
    throw new Gen2Error('file', `${path} is a folder. Make a zip of it with "gen2vm mods pack", and install that.`);
  if (path.includes('://'))
    throw new Gen2Error('file', `${path} is an address. Give the path of a zip, or the id of a mod that a feed lists.`);
  return unpackFrom(path, readBytes(path, MAX_ARCHIVE_SIZE));
}

export async function downloadMod({ id, download: address }: ListedMod, seconds: number): Promise<ObtainedMod> {
  const mod = await unpackFrom(address, await download(address, { bytes: MAX_ARCHIVE_SIZE, seconds }));
  if (mod.manifest.id === id) return mod;
  throw new Gen2Error(
    'invalid_feed',
    `Cannot install ${address}: it is listed as "${id}", but holds "${mod.manifest.id}".`,
  );
}
