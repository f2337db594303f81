import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gen2vm$/, replacement: here('src/index.ts') },
      { find: /^gen2vm\/(testing|node)$/, replacement: here('src/$1/index.ts') },
    ],
  },
  test: {
    include: ['{test,examples}/**/*.test.ts'],
    // Loading the engine afresh for each file would take longer than the tests do, and it keeps no global state.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Keeps the tests away from the mods that the user has installed.
    env: { XDG_DATA_HOME: here('node_modules/.cache/no-installed-mods') },
  },
});
