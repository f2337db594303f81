import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { fileError, MEGABYTE, readText, writeFileWhole } from '../files.js';
import { setAside } from './shelf.js';

const VERSION = 1;

/** A set of strings, kept in `NAME.json` as `{ "version": 1, "NAME": [] }`. */
export class StoredList {
  readonly path: string;

  constructor(
    folder: string,
    private readonly name: string,
  ) {
    this.path = join(folder, `${name}.json`);
  }

  /** Empty if there is no file, and undefined if the file is damaged or of another version. */
  read(): Set<string> | undefined {
    if (!existsSync(this.path)) return new Set();
    const schema = z.object({ version: z.literal(VERSION), [this.name]: z.array(z.string()) });
    try {
      return new Set(schema.parse(JSON.parse(readText(this.path, MEGABYTE)))[this.name] as string[]);
    } catch {
      return undefined;
    }
  }

  write(items: Iterable<string>): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      // What cannot be read may be another program's, or a later release's.
      if (!this.read()) setAside(this.path);
    } catch (error) {
      throw fileError('write', this.path, error);
    }
    writeFileWhole(this.path, `${JSON.stringify({ version: VERSION, [this.name]: [...items].sort() }, null, 2)}\n`);
  }
}
