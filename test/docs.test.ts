import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MAIN, ROOT, scratch } from './support/cli.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((page) => `docs/${page}`),
].filter((page) => page.endsWith('.md'));

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const SHIPPED = ['README.md', 'LICENSE', ...JSON.parse(read('package.json')).files];
const isShipped = (path) => SHIPPED.some((pattern) => path.startsWith(pattern.split('*')[0]));
const squeeze = (code) => code.replace(/\s+/g, ' ').trim();

function blocksOf(page) {
  return [...read(page).matchAll(/^```(\w*) ?(.*)\n([^]*?)^```$/gm)].map(([, language, tag, code]) => ({
    language,
    tag,
    code,
  }));
}

/** A folder in which the built package is installed, with the examples beside it and `gen2vm` on the path. */
function userProject() {
  const folder = scratch({ 'package.json': '{ "type": "module" }' });
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/gen2vm'));
  for (const name of ['vitest', 'fast-check', 'tsx'])
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  writeFileSync(join(folder, 'node_modules/.bin/gen2vm'), `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, {
    mode: 0o755,
  });

  const env = {
    ...process.env,
    PATH: join(folder, 'node_modules/.bin') + delimiter + process.env.PATH,
    XDG_DATA_HOME: join(folder, 'data'),
  };
  const run = (command) => {
    const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
      cwd: folder,
      env,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    expect(status, `${command}\n${stderr}\n${stdout.slice(-2000)}`).toBe(0);
  };
  return { folder, run };
}

function anchorsOf(path) {
  return [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

for (const page of PAGES) {
  const blocks = blocksOf(page);
  const excerpts = blocks.filter(({ tag }) => tag.startsWith('from='));
  const examples = blocks.filter(
    ({ language, tag }) => (language === 'ts' && tag === '') || language === 'sh' || tag.startsWith('file='),
  );
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);

  if (links.length > 0) {
    test(`the links of ${page} lead somewhere in the package`, () => {
      for (const link of links) {
        const [file, anchor] = link.split('#');
        const target = file ? join(dirname(page), file) : page;
        expect(existsSync(join(ROOT, target)) && isShipped(target), link).toBe(true);
        if (anchor) expect(anchorsOf(target), link).toContain(anchor);
      }
    });
  }

  if (excerpts.length > 0) {
    test(`the excerpts in ${page} are in the files that they name`, () => {
      for (const { tag, code } of excerpts) expect(squeeze(read(tag.slice('from='.length)))).toContain(squeeze(code));
    });
  }

  if (examples.some(({ language, code }) => language === 'ts' || /^(npx )?gen2vm /m.test(code))) {
    test(`the examples in ${page} run, in order`, () => {
      const { folder, run } = userProject();
      for (const [index, { language, tag, code }] of examples.entries()) {
        if (tag.startsWith('file=')) {
          const file = join(folder, tag.slice('file='.length));
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, code);
        } else if (language === 'sh') {
          for (const [, command] of code.replaceAll('\\\n', '').matchAll(/^(?:npx )?((?:gen2vm|cp) .*)/gm))
            run(command);
        } else if (code.includes("from 'vitest'")) {
          writeFileSync(join(folder, `example-${index}.test.ts`), code);
          run(`node node_modules/vitest/vitest.mjs run example-${index}.test.ts`);
        } else {
          writeFileSync(join(folder, `example-${index}.ts`), code);
          run(`node --import tsx example-${index}.ts`);
        }
      }
    }, 600_000);
  }
}
