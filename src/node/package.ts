import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

export const ENGINE_VERSION = (require('gen2vm/package.json') as { version: string }).version;

/** A file that ships in the package, wherever the build has put the code that asks. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve('gen2vm/package.json')), ...parts);
}
