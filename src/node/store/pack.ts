import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { inContext, refuseOption } from '../../data/errors.js';
import { fileError, readBytes, writeFileWhole } from '../files.js';
import { readManifest } from '../mods/manifest.js';
import { unpackMod } from './archive.js';
import { isClutter } from './archive-paths.js';
import { Allowance, MAX_UNPACKED_SIZE } from './limits.js';
import { writeZip } from './zip.js';

export interface PackedMod {
  readonly id: string;
  readonly version: string;
  /** Where the zip was written. */
  readonly file: string;
  readonly bytes: number;
  readonly files: readonly string[];
  readonly leftOut: readonly { readonly path: string; readonly reason: string }[];
}

const ZIP = /\.zip$/i;

function reasonInName(name: string): string | undefined {
  if (name.startsWith('.') || isClutter(name)) return 'hidden';
  if (name === 'node_modules') return 'installed packages';
  // Earlier output may have had any name.
  return ZIP.test(name) ? 'an archive' : undefined;
}

/** A link is packed as what it points to, so it may point only to what would be packed anyway. */
function reasonInLink(link: string, root: string, ancestors: readonly string[]): string | undefined {
  if (!existsSync(link)) return 'a broken link';
  const target = realpathSync(link);
  const path = relative(root, target);
  if (isAbsolute(path) || path.split(sep)[0] === '..') return 'a link out of the folder';
  if (path.split(sep).some(reasonInName)) return 'a link to what is left out';
  return ancestors.includes(target) ? 'a link in a loop' : undefined;
}

function survey(folder: string): Pick<PackedMod, 'files' | 'leftOut'> {
  const allowance = new Allowance();
  const files: string[] = [];
  const leftOut: PackedMod['leftOut'][number][] = [];
  const walk = (prefix: string, ancestors: readonly string[]): void => {
    const here = ancestors.at(-1)!;
    for (const entry of readdirSync(here, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [path, place] = [prefix + entry.name, join(here, entry.name)];
      const reason =
        reasonInName(entry.name) ??
        (entry.isSymbolicLink() ? reasonInLink(place, ancestors[0]!, ancestors) : undefined);
      const stats = reason ? undefined : statSync(place);
      if (stats) allowance.spend(stats.isFile() ? stats.size : 0);
      if (stats?.isDirectory()) walk(`${path}/`, [...ancestors, realpathSync(place)]);
      else if (stats?.isFile()) files.push(path);
      else leftOut.push({ path, reason: reason ?? 'not a file' });
    }
  };
  try {
    walk('', [realpathSync(folder)]);
  } catch (error) {
    throw fileError('read', (error as NodeJS.ErrnoException).path ?? folder, error);
  }
  return { files, leftOut };
}

/** Zips a mod's folder, by default to `ID-VERSION.zip` in the current folder. It runs none of the mod's code. */
export function packMod(folder: string, out?: string): PackedMod {
  const { id, version } = readManifest(folder);
  const file = out ?? `${id}-${version}.zip`;
  if (!ZIP.test(file)) refuseOption(`Cannot pack to ${file}: its name must end in .zip.`);
  return inContext(`Cannot pack ${folder}`, () => {
    const { files, leftOut } = survey(folder);
    const zip = writeZip(files.map((path) => [`${id}/${path}`, readBytes(join(folder, path), MAX_UNPACKED_SIZE)]));
    // The author should be the first to learn that it would not install.
    unpackMod(Buffer.from(zip.buffer));
    writeFileWhole(file, zip);
    return { id, version, file, bytes: zip.length, files, leftOut };
  });
}
