import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * V8 assumes that a module's functions and exports may be reassigned, and reloads and checks each at every use.
 * Inside a function it knows that they are constants, so the engine's chunk is wrapped in one.
 */
export const encloseEngine = {
  name: 'enclose-engine',
  renderChunk(code, chunk) {
    if (chunk.name !== 'engine') return null;
    const [, imports, body, exported] = /^((?:import .*\n)*)([^]*)\nexport \{ (.*) \};\s*$/.exec(code);
    const names = exported.replace(/ as [\w$]+/g, '');
    return `${imports}const [${names}] = (function () {\n${body}\nreturn [${names}];\n})();\nexport { ${exported} };\n`;
  },
};

/**
 * V8 reads JSON several times faster than the same data written as JavaScript. Each file is put where its name is used,
 * so one that is named inside a getter is read only if somebody asks.
 */
export const contentAsJson = {
  name: 'content-as-json',
  transform(code, id) {
    if (!/[/\\]content[/\\]index\.ts$/.test(id)) return null;
    for (const [line, name, path] of code.matchAll(/^import (\w+) from ['"](.*\.json)['"].*\n/gm)) {
      const json = JSON.stringify(JSON.parse(readFileSync(join(dirname(id), path), 'utf8')));
      const ascii = json.replace(/[^ -~]|'/g, escapeCharacter).replaceAll('\\', '\\\\');
      code = code.replace(line, '').replace(`(${name},`, () => `(JSON.parse('${ascii}'),`);
    }
    return code;
  },
  // The minifier has put each in double quotes, and escaped the thousands inside.
  generateBundle(_, bundle) {
    const requote = (_, text) => `JSON.parse('${text.replaceAll('\\"', '"').replaceAll("'", "\\'")}')`;
    for (const file of Object.values(bundle))
      if (file.code) file.code = file.code.replace(/JSON\.parse\("(\[\{.*?\}\])"\)/g, requote);
  },
};

/** The game's wording is generated into the renderers, so the copy that its mechanics hand to the host is left out. */
export const dropGamePortrayals = {
  name: 'drop-game-portrayals',
  transform: (code, id) =>
    /[/\\]effects[/\\]/.test(id) ? code.replaceAll('host.portray(', '/* @__PURE__ */ host.portray(') : null,
};

/**
 * To import one of its own modules, Node reads every export, and some of those load further modules that nobody uses.
 * `require` reads only the ones that are named. A library that is built in needs it too.
 */
export const requireBuiltIns = {
  name: 'require-built-ins',
  renderChunk(code) {
    const required = code
      .replace(
        /^import \{ (.*) \} from ("node:(?!module").*");$/gm,
        (_, names, id) => `const { ${names.replaceAll(' as ', ': ')} } = requireBuiltIn(${id});`,
      )
      .replaceAll('__require("node:', 'requireBuiltIn("node:');
    if (required === code) return null;
    const head =
      'import { createRequire as requireFrom } from "node:module";\nconst requireBuiltIn = requireFrom(import.meta.url);\n';
    return required.replace(/^(#!.*\n)?/, (hashbang) => hashbang + head);
  },
};

const atFirstCall = (module) => `(...args) => ${module}(...args)`;

/** Two modules that are slow to load and seldom called are loaded at their first call. */
export const loadLate = {
  name: 'load-late',
  transform: (code) =>
    code
      // It builds a hundred patterns, and only mods have versions.
      .replace(/^import satisfies from ('semver.*');/m, `const satisfies = ${atFirstCall('require($1)')};`)
      // commander's, for commands that are programs of their own.
      .replace(/(?<=^const childProcess = )require\(.*\)/m, `{ spawn: ${atFirstCall('$&.spawn')} }`),
};

const escapeCharacter = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One character outside ASCII makes Node decode a whole file the slow way, and V8 hold it at twice the size. */
export const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) if (file.code) file.code = file.code.replace(/[^\0-~]/g, escapeCharacter);
  },
};

/** Its own file, or else the end of its README. */
function licenceIn(folder) {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = readFileSync(join(folder, file ?? 'README.md'), 'utf8');
  return file ? text : /^LICENSE[^]*/m.exec(text)[0];
}

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `${name} ${version}\n\n${licenceIn(folder).trim()}\n`;
}

/** Ships the licence of each library that is built in. */
export const licences = {
  name: 'licences',
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap(
      (id) => /^[^\0].*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? [],
    );
    const source = [...new Set(folders)].sort().map(noticeOf).join('\n---\n\n');
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENCES.txt', source });
  },
};
