import Module, { createRequire } from 'node:module';
import { sep } from 'node:path';
import { messageOf } from '../../data/errors.js';
import * as engine from '../../index.js';

export interface LoadedCode {
  readonly exports: Readonly<Record<string, unknown>>;
  /** The entry and all that it imported, packages aside. */
  readonly files: readonly string[];
}

const { cache } = createRequire(import.meta.url);
let loads = 0;

/** A mod has no `node_modules`, so `gen2vm` is handed to it: the running engine, and never a second copy. */
function withEngine<T>(load: () => T): T {
  const loader = Module as unknown as { _load(name: string, ...rest: unknown[]): unknown };
  const { _load } = loader;
  loader._load = (name, ...rest) => (name === 'gen2vm' ? engine : _load.call(Module, name, ...rest));
  try {
    return load();
  } finally {
    loader._load = _load;
  }
}

/**
 * Runs a module afresh, with all that it imports. tsx's `require` needs no loader thread, as its `import` does, so it
 * starts sooner, and its modules can be dropped from the cache.
 */
export async function loadCode(entry: string, folder: string): Promise<LoadedCode> {
  const { register } = await import('tsx/cjs/api');
  const namespace = `gen2vm-${loads++}`;
  const tsx = register({ namespace });
  const before = new Set(Object.keys(cache));
  const isOwn = (key: string): boolean =>
    !before.has(key) && !key.replace(folder, '').split(sep).includes('node_modules');
  try {
    const exports = withEngine(() => tsx.require(entry, entry) as LoadedCode['exports']);
    const files = Object.keys(cache).filter(isOwn);
    return { exports, files: files.map((key) => key.replace(`?namespace=${namespace}`, '')) };
  } finally {
    tsx.unregister();
    for (const key of Object.keys(cache).filter(isOwn)) Reflect.deleteProperty(cache, key);
  }
}

/** Why `loadCode` failed, on one line and without the loader's own marks. */
export function describeLoadFailure(error: unknown): string {
  const [reason] = messageOf(error)
    .replaceAll(/\?namespace=[\w-]+/g, '')
    .split('\nRequire stack:');
  return reason!.replace(/\s*\n\s*/g, ' ');
}
