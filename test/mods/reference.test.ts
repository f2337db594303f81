import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRules } from 'gen2vm';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { generatedCode } from '../../scripts/generate/code.js';
import { generatedReference } from '../../scripts/generate/reference.js';
import { DEFAULTS } from '../../src/mods/content/definitions.js';
import { POINTS } from '../../src/vm/hook-points.js';
import { ROOT } from '../support/cli.js';
import { rulesWith } from './support.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const missingFrom = (page, names) => names.filter((name) => !read(`docs/mods/${page}`).includes(`\`${name}`));

it.each(Object.entries({ ...(await generatedCode()), ...generatedReference() }))(
  '%s is what `npm run generate` writes',
  (path, text) => {
    expect(read(path)).toBe(text);
  },
);

it.each([
  ['mod.schema.json', 'mod.json'],
  ['data.schema.json', 'data.json'],
])('%s accepts the example, and no stray field', (schema, file) => {
  const validator = z.fromJSONSchema(JSON.parse(read(`schemas/${schema}`)));
  const json = JSON.parse(read(`examples/mods/rebalance/${file}`));
  expect([json, { ...json, stray: 1 }].map((given) => validator.safeParse(given).success)).toEqual([true, false]);
});

it('every command has its sentence', () => {
  expect(createRules().commands.filter(({ doc }) => !doc)).toEqual([]);
});

it('the guide lists the hook points in their order', () => {
  const listed = [...read('docs/mods/hooks.md').matchAll(/^\| `(\w+)` \| (?:notice|veto|claim|modifier) /gm)];
  expect(listed.map(([, name]) => name)).toEqual(Object.keys(POINTS));
});

it("the guide has each of the host's methods, and each field of content", () => {
  let methods;
  rulesWith((host) => (methods = Object.keys(host)));
  expect(missingFrom('host.md', methods)).toEqual([]);
  expect(missingFrom('content.md', Object.values(DEFAULTS).flatMap(Object.keys))).toEqual([]);
});
