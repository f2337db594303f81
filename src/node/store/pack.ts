import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { Gen2Error, inContext, refuseOption } from '../../data/errors.js';
import { checkWritable, fileError, readBytes, writeFileWhole } from '../files.js';
import { readManifest } from '../mods/manifest.js';
import { unpackMod } from './archive.js';
import { whyNeverPacked, ZIP } from './archive-paths.js';
import { Allowance, MAX_ARCHIVE_SIZE, MAX_UNPACKED_SIZE } from './limits.js';

export interface PackedMod {
  readonly id: string;
  readonly version: string;
  /** Where the zip was written. */
  readonly file: string;
  readonly bytes: number;
  readonly files: readonly string[];
  readonly leftOut: readonly { readonly path: string; readonly reason: string }[];
}

/** Every file has this date, so that the same files always make the same bytes. */
const PACKED_AT = new Date(2000, 0, 1);

/** A link is packed as what it points to, so it may point only to what would be packed anyway. */
function reasonInLink(link: string, root: string, ancestors: readonly string[]): string | undefined {
  if (!existsSync(link)) return 'a broken link';
  const target = realpathSync(link);
  const path = relative(root, target);
  if (isAbsolute(path) || path.split(sep)[0] === '..') return 'a link out of the folder';
  if (path.split(sep).some(whyNeverPacked)) return 'a link to what is left out';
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
        whyNeverPacked(entry.name) ??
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

/** Whether a file is what packing some version of this mod made. */
function isEarlierOutput(file: string, id: string): boolean {
  const marks: boolean[] = [];
  try {
    unzipSync(readBytes(file, MAX_ARCHIVE_SIZE), {
      filter({ name, mtime }) {
        marks.push(name.startsWith(`${id}/`) && mtime.getTime() === PACKED_AT.getTime());
        return false;
      },
    });
  } catch {
    return false;
  }
  return marks.length > 0 && marks.every(Boolean);
}

function checkOutput(file: string, id: string): void {
  if (!ZIP.test(file)) refuseOption(`Cannot pack to ${file}: its name must end in .zip.`);
  if (checkWritable(file) === undefined || !existsSync(file) || statSync(file).size === 0) return;
  if (isEarlierOutput(file, id)) return;
  throw new Gen2Error(
    'file',
    `Cannot pack to ${file}: it is not an earlier pack of "${id}". Delete it or give another name.`,
  );
}

/** Zips a mod's folder, by default to `ID-VERSION.zip` in the current folder. It runs none of the mod's code. */
export function packMod(folder: string, out?: string): PackedMod {
  const { id, version } = readManifest(folder);
  const file = out ?? `${id}-${version}.zip`;
  checkOutput(file, id);
  return inContext(`Cannot pack ${folder}`, () => {
    const { files, leftOut } = survey(folder);
    const contents = files.map((path) => [`${id}/${path}`, readBytes(join(folder, path), MAX_UNPACKED_SIZE)] as const);
    // The author should be the first to learn that it would not install.
    unpackMod(contents.map(([name, data]) => ({ name, size: data.length, isLink: false, read: () => data })));
    const zip = zipSync(Object.fromEntries(contents), { mtime: PACKED_AT });
    writeFileWhole(file, zip);
    return { id, version, file, bytes: zip.length, files, leftOut };
  });
}
