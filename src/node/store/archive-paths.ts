import { Gen2Error } from '../../data/errors.js';
import { MAX_PATH_LENGTH } from './limits.js';

const ABSOLUTE = /^([/\\]|[a-z]:)/i;
/** Characters and names that Windows refuses, takes for a device, or quietly changes. */
const UNPORTABLE = /[\p{Cc}<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
/** What Finder and Explorer add to a folder unasked. */
const CLUTTER = /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/i;

export const ZIP = /\.zip$/i;

export function invalidArchive(problem: string, options?: ErrorOptions): Gen2Error {
  return new Gen2Error('invalid_archive', problem, options);
}

/** An entry's path with forward slashes. One that is not safe to write on every system is refused. */
export function safePath(name: string): string {
  if (name.length > MAX_PATH_LENGTH)
    throw invalidArchive(`the path "${name.slice(0, 40)}…" is over ${MAX_PATH_LENGTH} characters long.`);
  const parts = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  if (ABSOLUTE.test(name) || parts.includes('..')) throw invalidArchive(`the path "${name}" leaves its folder.`);
  const path = parts.join('/');
  if (!isClutter(path) && parts.some((part) => UNPORTABLE.test(part)))
    throw invalidArchive(`${JSON.stringify(name)} is not a name that every system can store.`);
  return path;
}

export function isClutter(path: string): boolean {
  return path.split('/').some((part) => CLUTTER.test(part));
}

export function whyNeverPacked(name: string): string | undefined {
  if (name.startsWith('.') || isClutter(name)) return 'hidden';
  if (name === 'node_modules') return 'installed packages';
  // Earlier output may have had any name.
  return ZIP.test(name) ? 'an archive' : undefined;
}

/** Refuses paths that would overwrite or merge with each other on a disk that ignores case and Unicode form. */
export function checkCollisions(files: readonly string[]): void {
  const taken = new Map<string, string>();
  const claim = (path: string, isFolder: boolean): void => {
    const key = path.normalize('NFD').toUpperCase().toLowerCase();
    const spelling = isFolder ? `${path}/` : path;
    const other = taken.get(key);
    if (isFolder && other === spelling) return;
    if (other !== undefined) throw invalidArchive(`"${other}" and "${spelling}" are one name on some disks.`);
    taken.set(key, spelling);
    if (path.includes('/')) claim(path.slice(0, path.lastIndexOf('/')), true);
  };
  for (const file of files) claim(file, false);
}
