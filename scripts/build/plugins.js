import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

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
    return `${imports}const { ${names} } = (function () {\n${body}\nreturn { ${names} };\n})();\nexport { ${exported} };\n`;
  },
};

/** V8 reads JSON several times faster than the same data written as JavaScript. */
export const contentAsJson = {
  name: 'content-as-json',
  load(id) {
    if (!/[/\\]content[/\\]\w+\.json$/.test(id)) return null;
    const ascii = JSON.stringify(JSON.parse(readFileSync(id, 'utf8'))).replace(/[^ -~]|'/g, escapeCharacter);
    return { code: `export default JSON.parse('${ascii.replaceAll('\\', '\\\\')}');`, moduleType: 'js' };
  },
};

const escapeCharacter = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One character outside ASCII makes Node decode a whole file the slow way, and V8 hold it at twice the size. */
export const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) if (file.code) file.code = file.code.replace(/[^\0-~]/g, escapeCharacter);
  },
};

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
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
