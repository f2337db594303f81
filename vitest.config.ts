import { defineConfig } from 'vitest/config';

const source = (path: string): string => new URL(`./src/${path}`, import.meta.url).pathname;

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gen2vm$/, replacement: source('index.ts') },
      { find: /^gen2vm\/(testing|node)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: { include: ['{test,examples}/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
