import { createHash } from 'node:crypto';
import { dirname, relative } from 'node:path';
import { MEGABYTE, readBytes } from '../files.js';

const MAX_FILE_SIZE = 256 * MEGABYTE;
const SCRIPT = /\.[cm]?[jt]sx?$/i;
/** A compiled addon differs from one platform to the next, so its package is known by its scripts. */
const ADDON = /\.node$/i;

export const digestOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 16);

/** Found by reading the code and not by running it, since a `require` may wait until the middle of a battle. */
async function filesReachedFrom(entry: string): Promise<string[]> {
  const { build } = await import('esbuild');
  const files = new Set([entry]);
  const note = ({ path }: { readonly path: string }): { contents: string } | undefined => {
    if (!ADDON.test(path)) files.add(path);
    return SCRIPT.test(path) ? undefined : { contents: '' };
  };
  await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    platform: 'node',
    external: ['gen2vm'],
    logLevel: 'silent',
    plugins: [{ name: 'note-files', setup: ({ onLoad }) => onLoad({ filter: /./, namespace: 'file' }, note) }],
  }).catch((error: unknown) => {
    // The scan goes on past an import that it cannot follow, which is a fault only if the code ever asks for it.
    if (!(error instanceof Error && 'errors' in error)) throw error;
  });
  return [...files];
}

/** Of a file and all that it can import, packages included. It does not depend on their place or their line ends. */
export async function digestOfImports(entry: string): Promise<string> {
  const nameOf = (file: string): string =>
    relative(dirname(entry), file)
      .replaceAll('\\', '/')
      .replace(/.*node_modules\//, '');
  const digests = (await filesReachedFrom(entry)).map((file) => {
    const text = readBytes(file, MAX_FILE_SIZE).toString('latin1');
    return [file === entry ? '' : nameOf(file), digestOf(text.replace(/^\xEF\xBB\xBF|\r(?=\n)/g, ''))];
  });
  return digestOf(JSON.stringify(digests.sort()));
}
