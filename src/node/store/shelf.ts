/**
 * The folders of a store, changed so that a process may be killed at any point. No system can swap two folders in one
 * step, so a mod that is being replaced is first renamed to `.previous-NAME`, and counts as installed from there for
 * as long as nothing has taken its place. Anything half written or half deleted is inside a `.gen2vm-draft-` folder.
 */
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DRAFT, fileError } from '../files.js';
import { holdInterrupts } from '../interrupts.js';
import { whyNeverPacked } from './archive-paths.js';
import { hasReceipt, holdsMod, RECEIPT_FILE, receiptFor, takeInventory } from './receipt.js';

const PREVIOUS = '.previous-';
const KEPT = '.kept-';
/** A younger draft may belong to a process that is still at work. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** What a change did not delete, since the store had not installed it. */
export interface Spared {
  /** The user's own files and folders, which are still in the mod's folder. */
  readonly stayed: readonly string[];
  /** Where the old folder is now, if it held anything else that may be the user's work. */
  readonly keptIn?: string;
}

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const isFolder = (path: string): boolean => lstatSync(path).isDirectory();
const erase = (path: string): void => rmSync(path, { recursive: true, force: true });

/** The path of each mod's folder, by the folder's name. Reading changes nothing. */
export function shelvedFolders(shelf: string): Map<string, string> {
  try {
    const folders = new Map<string, string>();
    for (const entry of existsSync(shelf) ? readdirSync(shelf, { withFileTypes: true }) : []) {
      const path = join(shelf, entry.name);
      const name = entry.name.startsWith(PREVIOUS) ? entry.name.slice(PREVIOUS.length) : entry.name;
      if (name.startsWith('.') || (name !== entry.name && isThere(join(shelf, name)))) continue;
      // To pass over a link whose mod has moved would be to play without that mod.
      if (holdsMod(path) || (entry.isSymbolicLink() && !existsSync(path))) folders.set(name, path);
    }
    return folders;
  } catch (error) {
    throw fileError('read', shelf, error);
  }
}

/** Whether a new mod may go here: there is nothing, an empty folder, or what a removed mod has left. */
export function isVacant(folder: string): boolean {
  try {
    if (!isThere(folder)) return true;
    return isFolder(folder) && !holdsMod(folder) && (hasReceipt(folder) || !readdirSync(folder).length);
  } catch (error) {
    throw fileError('write', folder, error);
  }
}

/** Moves a file or folder out of the way for good, and returns where to. */
export function setAside(path: string, name = basename(path)): string {
  let place = join(dirname(path), KEPT + name);
  for (let count = 2; isThere(place); count++) place = join(dirname(path), `${KEPT}${name}-${count}`);
  renameSync(path, place);
  return place;
}

/** False if something in `folder` is in its way. Plain folders are merged, but never two such as `.git`. */
function carryOver(path: string, previous: string, folder: string): boolean {
  const [from, to] = [join(previous, path), join(folder, path)];
  try {
    mkdirSync(dirname(to), { recursive: true });
    if (!isThere(to)) renameSync(from, to);
    else if (whyNeverPacked(basename(path)) || !isFolder(from) || !isFolder(to)) return false;
    else return readdirSync(from).filter((name) => !carryOver(join(path, name), previous, folder)).length === 0;
    return true;
  } catch {
    return false;
  }
}

/** Puts back a folder whose replacement never arrived, and retires one whose replacement did. */
function settle(shelf: string, name: string, scratch: string): Spared {
  const [folder, previous] = [join(shelf, name), join(shelf, PREVIOUS + name)];
  if (!isThere(folder) && isThere(previous)) renameSync(previous, folder);
  if (!isThere(previous)) return { stayed: [] };
  // Of a link to a folder, only the link goes.
  const isLink = lstatSync(previous).isSymbolicLink();
  const { added, isAsInstalled } = isLink ? { added: [], isAsInstalled: true } : takeInventory(previous);
  const stayed = added.filter((path) => carryOver(path, previous, folder));
  if (!isAsInstalled || stayed.length < added.length) return { stayed, keptIn: setAside(previous, name) };
  renameSync(previous, join(mkdtempSync(join(scratch, PREVIOUS)), name));
  return { stayed };
}

function sweep(shelf: string): void {
  for (const name of readdirSync(shelf).filter((name) => name.startsWith(DRAFT))) {
    const changed = lstatSync(join(shelf, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > ABANDONED_AFTER_MS) erase(join(shelf, name));
  }
}

function writeDraft(draft: string, files: ReadonlyMap<string, Uint8Array>): void {
  for (const parent of new Set(['.', ...[...files.keys()].map(dirname)]))
    mkdirSync(join(draft, parent), { recursive: true });
  for (const [path, data] of files) writeFileSync(join(draft, path), data, { flag: 'wx' });
  writeFileSync(join(draft, RECEIPT_FILE), receiptFor(files));
}

/** Puts these files in place of a folder's mod. With none, the folder goes too, unless the user has files in it. */
export function shelve(shelf: string, name: string, files: ReadonlyMap<string, Uint8Array>): Spared {
  const folder = join(shelf, name);
  holdInterrupts();
  try {
    mkdirSync(shelf, { recursive: true });
    sweep(shelf);
    const scratch = mkdtempSync(join(shelf, DRAFT));
    try {
      const interrupted = settle(shelf, name, scratch);
      writeDraft(join(scratch, name), files);
      if (isThere(folder)) renameSync(folder, join(shelf, PREVIOUS + name));
      renameSync(join(scratch, name), folder);
      const spared = { ...interrupted, ...settle(shelf, name, scratch) };
      if (files.size + spared.stayed.length === 0) renameSync(folder, join(scratch, name));
      return spared;
    } finally {
      erase(scratch);
    }
  } catch (error) {
    throw fileError('write', folder, error);
  }
}
