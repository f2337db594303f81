import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { Gen2Error, ModError } from '../../data/errors.js';
import type { Gen2ModHost, Manifest, Mod } from '../../mods/host.js';
import { MEGABYTE, readText } from '../files.js';
import { describeLoadFailure, loadCode } from './code.js';
import { parseData, registerData } from './data.js';
import { MANIFEST_FILE, readManifest, runsCode } from './manifest.js';
import { SHIPPED_MODS } from './shipped.js';

const MAX_FILE_SIZE = 16 * MEGABYTE;

export interface LoadedMod extends Mod {
  readonly manifest: Manifest;
  /** Absolute. */
  readonly folder: string;
  /** Of the manifest, the entry and the files that it imports. */
  readonly hash: string;
}

interface Entry {
  readonly files: readonly string[];
  register(host: Gen2ModHost): void;
}

function findEntry({ id, entry }: Manifest, folder: string): string {
  const path = join(folder, entry);
  if (!existsSync(path)) throw new ModError('invalid_entry', id, `its entry, ${path}, does not exist.`);
  const target = realpathSync(path);
  if (target.startsWith(join(folder, sep))) return target;
  throw new ModError('invalid_entry', id, `its entry, ${path}, is a link that leaves its folder. Copy the file in.`);
}

function dataEntry({ id }: Manifest, path: string): Entry {
  const data = parseData(id, readText(path, MAX_FILE_SIZE), path);
  return { files: [path], register: (host) => registerData(host, data) };
}

async function codeEntry(manifest: Manifest, path: string, folder: string): Promise<Entry> {
  const { exports, files } = await loadCode(path, folder);
  const register = exports?.register;
  if (typeof register === 'function') return { files, register: (host) => register(host, manifest) };
  throw new ModError('invalid_entry', manifest.id, `${path} must have "export function register(host) {…}".`);
}

/** Only files that the mod is made of count, as text, so neither a stray file nor a checkout's line ends change it. */
function hashFiles(folder: string, files: readonly string[]): string {
  const texts = files.map((file) => [
    relative(folder, file).replaceAll(sep, '/'),
    readText(file, MAX_FILE_SIZE).replace(/\r\n?/g, '\n'),
  ]);
  return createHash('sha256').update(JSON.stringify(texts.sort())).digest('hex');
}

/** Loads the mod in a folder, or a shipped mod by its id, as its files stand now. This runs its top-level code. */
export async function loadMod(folderOrId: string): Promise<LoadedMod> {
  const given = SHIPPED_MODS[folderOrId] ?? folderOrId;
  const manifest = readManifest(given);
  const { id, version, dependencies } = manifest;
  const folder = realpathSync(given);
  const path = findEntry(manifest, folder);
  try {
    const { files, register } = runsCode(manifest)
      ? await codeEntry(manifest, path, folder)
      : dataEntry(manifest, path);
    const hash = hashFiles(folder, [join(folder, MANIFEST_FILE), ...files]);
    return Object.freeze({ id, version, dependencies, manifest, folder, hash, register });
  } catch (error) {
    if (error instanceof ModError) throw error;
    const problem =
      error instanceof Gen2Error ? error.message : `${path} failed to load: ${describeLoadFailure(error)}`;
    throw new ModError('invalid_entry', id, problem, { cause: error });
  }
}
