import { readdirSync } from 'node:fs';
import { defineConfig } from 'rolldown';

/** The package's entries, the command line's commands, and the files that threads start from. */
const ENTRY = /^((testing\/|node\/)?index|cli\/main|cli\/commands\/[^/]+|.*\.worker)\.ts$/;

const entries = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => ENTRY.test(path));

export default defineConfig({
  input: Object.fromEntries(entries.map((path) => [path.slice(0, -'.ts'.length), `./src/${path}`])),
  external: /^[^./](?!:[/\\])/,
  platform: 'neutral',
  logLevel: 'warn',
  output: { dir: 'dist', cleanDir: true, chunkFileNames: 'chunks/[name]-[hash].js' },
});
