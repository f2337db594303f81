import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Broad checks, which install the package, need other programs, start many processes or sweep many battles. */
const SLOW = [
  'test/docs.test.ts',
  'test/package/*.test.ts',
  'test/python/*.test.ts',
  'test/check/faulty-mods.test.ts',
  'test/render/{browser,showdown}.test.ts',
  'test/cli/{worker,mods-feeds,mods-interrupted}.test.ts',
];

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gen2vm$/, replacement: here('src/index.ts') },
      { find: /^gen2vm\/(testing|node)$/, replacement: here('src/$1/index.ts') },
    ],
  },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['{test,examples}/**/*.test.ts'], exclude: [...defaultExclude, ...SLOW] },
      },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    // Loading the engine afresh for each file would take longer than the tests do, and it keeps no global state.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Keeps the tests away from the mods that the user has installed.
    env: { XDG_DATA_HOME: here('node_modules/.cache/no-installed-mods') },
  },
});
