import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Gen2ModHost, Mod } from '../../mods/host.js';
import { MEGABYTE, readText } from '../files.js';

export async function loadMod(folder: string): Promise<Mod> {
  const manifest = JSON.parse(readText(join(folder, 'mod.json'), MEGABYTE)) as Omit<Mod, 'register'> & {
    entry: string;
  };
  const { tsImport } = await import('tsx/esm/api');
  const entry = (await tsImport(pathToFileURL(resolve(folder, manifest.entry)).href, import.meta.url)) as {
    register(host: Gen2ModHost, manifest: unknown): void;
  };
  return { ...manifest, register: (host) => entry.register(host, manifest) };
}
