import { readdirSync } from 'node:fs';
import { defineConfig } from 'rolldown';

/** The package's entries, the command line's commands, and the files that threads start from. */
const ENTRY = /^((testing\/|node\/)?index|cli\/main|cli\/commands\/[^/]+|.*\.worker)\.ts$/;

/** All that runs inside a turn. */
const ENGINE =
  /[/\\](effects|src[/\\](state|events|vm|battle))[/\\]|src[/\\]mods[/\\](guard|register-state|link-hooks)\.ts/;

const entries = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => ENTRY.test(path));

/**
 * V8 assumes that a module's functions and exports may be reassigned, and reloads and checks each at every use.
 * Inside a function it knows that they are constants, so the engine's chunk is wrapped in one.
 */
const encloseEngine = {
  name: 'enclose-engine',
  renderChunk(code, chunk) {
    if (chunk.name !== 'engine') return null;
    const [, imports, body, exported] = /^((?:import .*\n)*)([^]*)\nexport \{ (.*) \};\s*$/.exec(code);
    const names = exported.replace(/ as [\w$]+/g, '');
    return `${imports}const { ${names} } = (() => {\n${body}\nreturn { ${names} };\n})();\nexport { ${exported} };\n`;
  },
};

export default defineConfig({
  input: Object.fromEntries(entries.map((path) => [path.slice(0, -'.ts'.length), `./src/${path}`])),
  external: /^[^./](?!:[/\\])/,
  platform: 'neutral',
  logLevel: 'warn',
  plugins: [encloseEngine],
  output: {
    dir: 'dist',
    cleanDir: true,
    chunkFileNames: 'chunks/[name]-[hash].js',
    codeSplitting: { groups: [{ name: 'engine', test: ENGINE }] },
  },
});
