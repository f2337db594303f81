/** What tells the files that the store installed from everything else in a mod's folder. */
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { isReadOnly } from '../files.js';
import { MANIFEST_FILE } from '../mods/manifest.js';
import { isClutter, whyNeverPacked } from './archive-paths.js';
import { MAX_UNPACKED_SIZE } from './limits.js';

/** It is empty in a folder that a removed mod has left to its user's files. */
export const RECEIPT_FILE = '.gen2vm-receipt';

const VERSION = 1;

const digestOf = (data: Uint8Array): string => createHash('sha256').update(data).digest('hex');

export function receiptFor(files: ReadonlyMap<string, Uint8Array>): string {
  if (files.size === 0) return '';
  return `${JSON.stringify({ version: VERSION, sha256: [...files].map(([path, data]) => [path, digestOf(data)]) })}\n`;
}

/** Digests by path. A mod that was copied in, or installed before there were receipts, has none. */
function readReceipt(folder: string): Map<string, string> | undefined {
  if (!holdsMod(folder)) return new Map();
  const schema = z.object({ version: z.literal(VERSION), sha256: z.array(z.tuple([z.string(), z.string()])) });
  try {
    return new Map(schema.parse(JSON.parse(readFileSync(join(folder, RECEIPT_FILE), 'utf8'))).sha256);
  } catch {
    return undefined;
  }
}

export const hasReceipt = (folder: string): boolean => existsSync(join(folder, RECEIPT_FILE));

/** An installed mod that has lost its manifest is a broken mod, where any other folder without one is no mod at all. */
export function holdsMod(folder: string): boolean {
  return (
    existsSync(join(folder, MANIFEST_FILE)) || (hasReceipt(folder) && statSync(join(folder, RECEIPT_FILE)).size > 0)
  );
}

export interface Inventory {
  /** The files and whole folders that are the user's own, by path. */
  readonly added: readonly string[];
  /** Whether all the rest is just as the store wrote it. */
  readonly isAsInstalled: boolean;
}

/** With no receipt, only what could not have been packed is known to be the user's. */
export function takeInventory(folder: string): Inventory {
  const receipt = readReceipt(folder);
  const parents = new Set([...(receipt?.keys() ?? [])].flatMap(parentsOf));
  const added: string[] = [];
  let isAsInstalled = receipt !== undefined;
  const walk = (prefix: string): void => {
    if (isReadOnly(join(folder, prefix))) isAsInstalled = false;
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (path === RECEIPT_FILE || (entry.isFile() && isClutter(entry.name))) continue;
      if (receipt?.has(path)) isAsInstalled &&= digestAt(join(folder, path)) === receipt.get(path);
      else if (entry.isDirectory() && parents.has(path)) walk(`${path}/`);
      // A repository or a package that came in the zip is not taken apart.
      else if (prefix.split('/').some(whyNeverPacked)) isAsInstalled = false;
      else if (receipt || whyNeverPacked(entry.name)) added.push(path);
    }
  };
  walk('');
  return { added, isAsInstalled };
}

function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function digestAt(path: string): string | undefined {
  const stats = lstatSync(path);
  return stats.isFile() && stats.size <= MAX_UNPACKED_SIZE ? digestOf(readFileSync(path)) : undefined;
}
