import { readdirSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import { inlineHelpers } from './scripts/build/inline.js';
import { asciiOnly, contentAsJson, encloseEngine, licences } from './scripts/build/plugins.js';

/** The package's entries, the command line's commands, and the files that threads start from. */
const ENTRY = /^((testing\/|node\/)?index|cli\/main|cli\/commands\/[^/]+|.*\.worker)\.ts$/;

/** All that runs inside a turn. */
const ENGINE =
  /[/\\](effects|src[/\\](state|events|vm|battle))[/\\]|src[/\\](values|story[/\\](bag|choices|consult|decision|flow|foe)|data[/\\]limits|mods[/\\](guard|handles|register-state|link-hooks|link-commands|strides))\.ts/;

// Each file that Node has to find and read costs a start about a millisecond, so what every start needs is in few.
const CORE = /[/\\](content|src[/\\](data|teams|story|render|mods|replay|sim))[/\\]|src[/\\]index\.ts/;
const FILES =
  /src[/\\](node[/\\](files|interrupts|teams|bots|replays|package|mods[/\\]rules)|cli[/\\](output|options|mod-options|replay[/\\]\w+))\.ts/;

const entries = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => ENTRY.test(path));

/** Every start loads these, from about a hundred files. Built in, only the parts in use are read. */
const BUILT_IN = /^(zod|semver|fastest-levenshtein|jsonc-parser|@noble\/hashes|@exodus\/bytes)(\/|$)/;
const PACKAGE = /^[^./](?!:[/\\])/;

export default defineConfig({
  input: Object.fromEntries(entries.map((path) => [path.slice(0, -'.ts'.length), `./src/${path}`])),
  external: (id) => PACKAGE.test(id) && !BUILT_IN.test(id),
  resolve: { mainFields: ['module', 'main'] },
  platform: 'neutral',
  logLevel: 'warn',
  optimization: { inlineConst: { mode: 'all' } },
  plugins: [contentAsJson, inlineHelpers, encloseEngine, asciiOnly, licences],
  output: {
    dir: 'dist',
    cleanDir: true,
    comments: { legal: true, annotation: true, jsdoc: false },
    chunkFileNames: 'chunks/[name]-[hash].js',
    codeSplitting: {
      groups: [
        { name: 'libraries', test: /node_modules/ },
        { name: 'engine', test: ENGINE },
        { name: 'core', test: CORE },
        { name: 'files', test: FILES },
      ],
    },
  },
});
