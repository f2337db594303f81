import Module, { createRequire } from 'node:module';
import { sep } from 'node:path';
import type { register } from 'tsx/cjs/api';
import { messageOf } from '../../data/errors.js';
import * as engine from '../../index.js';

export interface LoadedCode {
  readonly exports: Readonly<Record<string, unknown>>;
  /** The entry and all that it imported, packages aside. */
  readonly files: readonly string[];
}

const { cache } = createRequire(import.meta.url);
const nodeRequire = Module.prototype.require;
let loads = 0;

/** A mod has no `node_modules`, so `gen2vm` is handed to it: the running engine, and never a second copy. */
function requireWithEngine(this: Module, id: string): unknown {
  return id === 'gen2vm' ? engine : nodeRequire.call(this, id);
}

/**
 * The modules of one load. They are in Node's cache only while one of them is loading, so the next load starts afresh.
 * tsx's `require` needs no loader thread, as its `import` does, so it starts sooner.
 */
class ModuleScope {
  private readonly namespace = `gen2vm-${loads++}`;
  private readonly modules: Record<string, Module> = {};

  constructor(
    private readonly registerTsx: typeof register,
    private readonly folder: string,
  ) {}

  load(entry: string): LoadedCode {
    const exports = this.within((tsx) => tsx.require(entry, entry) as LoadedCode['exports']);
    return { exports, files: Object.keys(this.modules).map((key) => key.replace(`?namespace=${this.namespace}`, '')) };
  }

  private within<T>(load: (tsx: { require(id: string, from: string): unknown }) => T): T {
    const tsx = this.registerTsx({ namespace: this.namespace });
    const outerRequire = Module.prototype.require;
    const before = new Set(Object.keys(cache));
    Object.assign(cache, this.modules);
    Module.prototype.require = requireWithEngine;
    try {
      return load(tsx);
    } finally {
      Module.prototype.require = outerRequire;
      tsx.unregister();
      for (const key of Object.keys(cache)) if (!before.has(key) && !this.isPackage(key)) this.keep(key);
    }
  }

  private isPackage(file: string): boolean {
    return file.replace(this.folder, '').split(sep).includes('node_modules');
  }

  private keep(key: string): void {
    const module = (this.modules[key] = cache[key]!);
    Reflect.deleteProperty(cache, key);
    // A call from inside `register` or `choose` comes after the load, and may come on every turn.
    const found = new Map<string, unknown>();
    module.require = (id) => (found.has(id) ? found : found.set(id, this.requireLate(module, id))).get(id);
  }

  private requireLate(module: Module, id: string): unknown {
    try {
      return this.within(() => requireWithEngine.call(module, id));
    } catch (error) {
      if (error instanceof Error) error.message = describeLoadFailure(error);
      throw error;
    }
  }
}

/** Runs a module afresh, with all that it imports. */
export async function loadCode(entry: string, folder: string): Promise<LoadedCode> {
  const { register } = await import('tsx/cjs/api');
  return new ModuleScope(register, folder).load(entry);
}

/** Why `loadCode` failed, on one line and without the loader's own marks. */
export function describeLoadFailure(error: unknown): string {
  const [reason] = messageOf(error)
    .replaceAll(/\?namespace=[\w-]+/g, '')
    .split('\nRequire stack:');
  return reason!.replace(/\s*\n\s*/g, ' ');
}
