/**
 * The folders of a store, changed so that a process may be killed at any point. No system can swap two folders in one
 * step, so a mod that is being replaced is first renamed to `.previous-NAME`, and counts as installed from there for
 * as long as nothing has taken its place. Anything half written or half deleted is inside a `.scratch-` folder.
 */
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileError } from '../files.js';

const PREVIOUS = '.previous-';
const SCRATCH = '.scratch-';
/** A younger scratch folder may belong to a process that is still at work. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const erase = (path: string): void => rmSync(path, { recursive: true, force: true });

/** The path of each mod's folder, by the folder's name. Reading changes nothing. */
export function shelvedFolders(shelf: string): Map<string, string> {
  try {
    const folders = new Map<string, string>();
    for (const entry of existsSync(shelf) ? readdirSync(shelf, { withFileTypes: true }) : []) {
      const path = join(shelf, entry.name);
      if (entry.isFile() || (entry.isSymbolicLink() && existsSync(path) && statSync(path).isFile())) continue;
      const name = entry.name.startsWith(PREVIOUS) ? entry.name.slice(PREVIOUS.length) : entry.name;
      if (name.startsWith('.') || name === '__MACOSX') continue;
      if (name === entry.name || !folders.has(name)) folders.set(name, path);
    }
    return folders;
  } catch (error) {
    throw fileError('read', shelf, error);
  }
}

/** Puts back a folder whose replacement never arrived, and drops one whose replacement did. */
function settle(shelf: string, name: string): void {
  const previous = join(shelf, PREVIOUS + name);
  if (isThere(join(shelf, name))) erase(previous);
  else if (isThere(previous)) renameSync(previous, join(shelf, name));
}

function sweep(shelf: string): void {
  for (const name of readdirSync(shelf).filter((name) => name.startsWith(SCRATCH))) {
    const changed = lstatSync(join(shelf, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > ABANDONED_AFTER_MS) erase(join(shelf, name));
  }
}

/** Runs a change to one folder, with a free path on the same disk that is erased afterwards. */
function change(shelf: string, name: string, run: (folder: string, scratch: string) => void): void {
  try {
    mkdirSync(shelf, { recursive: true });
    sweep(shelf);
    settle(shelf, name);
    const scratch = mkdtempSync(join(shelf, SCRATCH));
    try {
      run(join(shelf, name), join(scratch, name));
    } finally {
      settle(shelf, name);
      erase(scratch);
    }
  } catch (error) {
    throw fileError('write', join(shelf, name), error);
  }
}

/** Makes a folder hold exactly these files. */
export function shelve(shelf: string, name: string, files: ReadonlyMap<string, Uint8Array>): void {
  change(shelf, name, (folder, draft) => {
    for (const parent of new Set([...files.keys()].map(dirname))) mkdirSync(join(draft, parent), { recursive: true });
    for (const [path, data] of files) writeFileSync(join(draft, path), data, { flag: 'wx' });
    if (isThere(folder)) renameSync(folder, join(shelf, PREVIOUS + name));
    renameSync(draft, folder);
  });
}

/** Of a link to a folder, only the link goes. */
export function unshelve(shelf: string, name: string): void {
  change(shelf, name, renameSync);
}
