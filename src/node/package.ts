import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

export const ENGINE_VERSION = manifest.version;

/** A file that ships in the package, wherever the build has put the code that asks. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('gen2vm/package.json')), ...parts);
}
