import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Gen2Error } from '../../data/errors.js';
import { isRecord } from '../../data/json.js';
import { parseJson } from '../../data/written-json.js';
import { GAME_ID } from '../../mods/claims.js';
import type { Manifest } from '../../mods/host.js';
import { checkWritable, fileError, MEGABYTE, readText, writeFileWhole } from '../files.js';
import type { ModData } from '../mods/data.js';
import { API_VERSION, MANIFEST_FILE, readManifest } from '../mods/manifest.js';
import { SHIPPED_MODS } from '../mods/shipped.js';

const DATA_FILE = 'data.json';
/** Holds the import that the last one replaced. It is hidden, so it is never packed. */
const PREVIOUS = '.previous';
const MAX_DATA_SIZE = 16 * MEGABYTE;
const LINE_WIDTH = 120;

/** Of what it says, so that an editor's reformatting or a checkout's line ends do not count as an edit. */
function digestOf(data: object): string {
  const text = JSON.stringify({ ...data, imported: undefined, $schema: undefined });
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** A row or a party's member on each line, so that two imports make a short diff. */
function layOut(value: unknown, indent = ''): string {
  const line = JSON.stringify(value, null, 1)
    .replace(/([[{])\n */g, '$1')
    .replace(/\n *([\]}])/g, '$1')
    .replace(/\n */g, ' ');
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  const isOneThing = isRecord(value)
    ? 'level' in value || 'reason' in value
    : !entries.some(([, part]) => isRecord(part));
  if (isOneThing || (indent.length > 4 && indent.length + line.length <= LINE_WIDTH)) return line;
  const inner = `${indent}  `;
  const lines = entries.map(
    ([key, part]) => `${inner}${isRecord(value) ? `${JSON.stringify(key)}: ` : ''}${layOut(part, inner)}`,
  );
  return `${line[0]}\n${lines.join(',\n')}\n${indent}${line.at(-1)}`;
}

/** The text of the folder's entry, if it has one. Anything but an import, as it was written, is refused. */
function earlierImport(folder: string): { text: string; digest: string } | undefined {
  const path = join(folder, DATA_FILE);
  if (!existsSync(path)) return undefined;
  const text = readText(path, MAX_DATA_SIZE);
  const data = parseJson(text, path);
  if (isRecord(data) && data.imported === digestOf(data)) return { text, digest: data.imported };
  const problem =
    isRecord(data) && 'imported' in data
      ? 'has been edited since it was imported, and would be overwritten. Move your edits to a mod that depends on this one, and delete the file'
      : 'was not written by an import, and would be overwritten. Choose another folder';
  throw new Gen2Error('file', `${path} ${problem}.`);
}

function newManifest(folder: string, source: string): Manifest {
  const name = basename(resolve(folder));
  const word = name
    .toLowerCase()
    .replace(/[^a-z\d_]+/g, '-')
    .replace(/^[-_]+|-$/g, '')
    .slice(0, 50);
  const id = word === '' || word === GAME_ID || Object.hasOwn(SHIPPED_MODS, word) ? `${word}${word && '-'}hack` : word;
  const description = `Imported from ${basename(source)}.`;
  return {
    id,
    name: name.slice(0, 100) || id,
    version: '0.1.0',
    api_version: API_VERSION,
    entry: DATA_FILE,
    description,
  };
}

/** A folder to import into. Only its entry is ever replaced: the manifest, and all else in it, is its owner's. */
export class ImportFolder {
  readonly manifest: Manifest;
  readonly #earlier: ReturnType<typeof earlierImport>;

  constructor(
    readonly path: string,
    source: string,
  ) {
    const hasManifest = existsSync(join(path, MANIFEST_FILE));
    this.manifest = hasManifest ? readManifest(path) : newManifest(path, source);
    if (this.manifest.entry.replace(/^\.\//, '') !== DATA_FILE)
      throw new Gen2Error(
        'file',
        `${path} holds another mod, whose entry is ${this.manifest.entry}. Choose another folder.`,
      );
    this.#earlier = earlierImport(path);
    try {
      if (existsSync(path) && readdirSync(path)) checkWritable(join(path, DATA_FILE));
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  /** The entry's text. */
  static format(data: ModData): string {
    return `${layOut({ imported: digestOf(data), ...data })}\n`;
  }

  /** Returns the folder in which it kept the import that this one replaces, unless the two are the same. */
  write(data: ModData): string | undefined {
    const earlier = this.#earlier;
    const previous = join(this.path, PREVIOUS);
    const isChanged = earlier !== undefined && earlier.digest !== digestOf(data);
    if (isChanged) {
      earlierImport(previous);
      this.#writeMod(previous, earlier.text, true);
    }
    this.#writeMod(this.path, isChanged || !earlier ? ImportFolder.format(data) : undefined, false);
    return isChanged ? previous : undefined;
  }

  #writeMod(folder: string, entry: string | undefined, ownsManifest: boolean): void {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError('write', folder, error);
    }
    if (entry !== undefined) writeFileWhole(join(folder, DATA_FILE), entry);
    const path = join(folder, MANIFEST_FILE);
    if (ownsManifest || !existsSync(path)) writeFileWhole(path, `${JSON.stringify(this.manifest, null, 2)}\n`);
  }
}
