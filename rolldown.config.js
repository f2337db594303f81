import { readdirSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import { strictBooleans } from './scripts/build/booleans.js';
import { inlineHelpers } from './scripts/build/inline.js';
import {
  asciiOnly,
  contentAsJson,
  dropGamePortrayals,
  encloseEngine,
  licences,
  loadLate,
  requireBuiltIns,
} from './scripts/build/plugins.js';

/** The package's entries, the command line's commands, and the files that threads start from. */
const ENTRY = /^((testing\/|node\/)?index|cli\/main|cli\/commands\/[^/]+|.*\.worker)\.ts$/;

/** All that runs inside a turn. */
const ENGINE =
  /[/\\](effects|src[/\\](state|events|vm|battle))[/\\]|src[/\\](values|story[/\\](bag|choices|consult|decision|flow|foe|weighing)|data[/\\]limits|mods[/\\](guard|handles|register-state|link-hooks|link-commands|strides))\.ts/;

// Each file that Node has to find and read costs a start about a millisecond, so what every start needs is in few.
// Writing teams out is left to the one command that does it, with the library that it needs.
const CORE =
  /[/\\](content|src[/\\](data|saves|teams|story|render|mods|replay|sim))[/\\](?!(player[/\\])?format\.ts)|src[/\\]index\.ts/;
const FILES = /src[/\\]node[/\\](files|interrupts|teams|bots|replays|pools|package|mods[/\\]rules)\.ts/;
const COMMAND_LINE = /node_modules[/\\]commander|src[/\\]cli[/\\](?!main)(replay[/\\])?[\w-]+\.ts/;

const entries = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => ENTRY.test(path));

/** Every start loads these, from about a hundred files. Built in, only the parts in use are read. */
const BUILT_IN =
  /^(zod|semver|immer|commander|seedrandom|fastest-levenshtein|jsonc-parser|@noble\/hashes|@exodus\/bytes)(\/|$)/;
const PACKAGE = /^[^./](?!:[/\\])/;

export default defineConfig({
  input: Object.fromEntries(entries.map((path) => [path.slice(0, -'.ts'.length), `./src/${path}`])),
  external: (id) => PACKAGE.test(id) && !BUILT_IN.test(id),
  resolve: { mainFields: ['module', 'main'] },
  platform: 'neutral',
  logLevel: 'warn',
  optimization: { inlineConst: { mode: 'all' } },
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [
    requireBuiltIns,
    loadLate,
    contentAsJson,
    strictBooleans,
    dropGamePortrayals,
    inlineHelpers,
    encloseEngine,
    asciiOnly,
    licences,
  ],
  output: {
    dir: 'dist',
    // Short names are quicker to parse. Functions and classes keep theirs, and lines stay apart, for stack traces.
    minify: { compress: false, mangle: { keepNames: true }, codegen: { removeWhitespace: false } },
    cleanDir: true,
    comments: { legal: true, annotation: true, jsdoc: false },
    chunkFileNames: 'chunks/[name]-[hash].js',
    codeSplitting: {
      groups: [
        { name: 'libraries', test: /node_modules[/\\](?!commander)/ },
        { name: 'engine', test: ENGINE },
        { name: 'core', test: CORE },
        { name: 'files', test: FILES },
        { name: 'command-line', test: COMMAND_LINE },
      ],
    },
  },
});
