import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, scratch } from '../support/cli.js';

const modFolder = (id, code, files = {}, manifest = {}) =>
  scratch({
    'mod.json': JSON.stringify({ id, name: id, version: '1.0.0', api_version: 1, entry: 'mod.js', ...manifest }),
    'mod.js': `export function register(host) { ${code} }`,
    ...files,
  });

const check = (...args) => gen2vm(['check', ...args, '--runs', '200']);

test('the game itself can be checked', () => {
  const { status, stdout } = check('gen2', '--seed', 'abc');
  expect(stdout).toMatch(/gen2: no findings in 200 battles \(.*\), seed abc\.\n$/);
  expect(status).toBe(0);
});

test("a finding is narrated, printed as a scenario and placed in the mod's source", () => {
  const { status, stdout } = check(modFolder('thrower', "host.on('fainting', (turn, self) => self.item.name);"));
  expect(stdout).toMatch(/^Finding 1 \(threw, seed 1\): Mod "thrower": hook "fainting" failed.*\nAt .*mod\.js:1/);
  expect(stdout).toContain('faints');
  expect(stdout).toContain('const game = scenario({');
  expect(status).toBe(1);
});

test('a command that never returns is named and shrunk', () => {
  const { status, json } = gen2vm(['check', 'test/fixtures/faulty-mods/never-returns', '--json']);
  const [finding, ...others] = json().findings;
  expect(finding).toMatchObject({ kind: 'never_returns', message: expect.stringContaining('command "roundUp"') });
  expect(finding.scenario).toMatch(/substitute/i);
  expect([finding.turns, finding.teams.flat().length, others, status]).toEqual([1, 2, [], 1]);
});

test('--mod loads a dependency, mod.check.ts adds properties, and what a mod prints stays out of the JSON', () => {
  const base = modFolder('base', "host.registerContent('move', { name: 'Boom', power: 250 });");
  const properties = `export const properties = {
    'nobody uses Boom': ({ events }) => !events.some((event: { move?: string }) => event.move === 'Boom'),
  };`;
  const code = "console.log('hello'); host.patchContent('move', 'Boom', { pp: 5 });";
  const folder = modFolder('addon', code, { 'mod.check.ts': properties }, { dependencies: { base: '*' } });

  expect(check(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('"base"') });
  expect(check(folder, '--mod', base, '--json').json().findings).toMatchObject([{ kind: 'property', turns: 1 }]);
});

test('--against compares two folders that hold one mod', () => {
  const version = (percent) => modFolder('crits', `host.on('criticalMultiplier', () => ${percent});`);
  const { status, stdout } = check(version(150), '--against', version(175));
  expect(stdout).toMatch(/^Finding 1 \(differs, seed 1\): The two versions differ[^]*against,[^]*critical/);
  expect(status).toBe(1);
});

test('an installed mod is checked with its installed dependencies, unless --mod gives another copy', () => {
  const store = scratch();
  const boom = "host.registerContent('move', { name: 'Boom', power: 250 });";
  const patch = "host.patchContent('move', 'Boom', { pp: 5 });";
  cpSync(modFolder('base', boom), join(store, 'base'), { recursive: true });
  cpSync(modFolder('topping', patch, {}, { dependencies: { base: '*' } }), join(store, 'topping'), { recursive: true });
  const checkTopping = (...args) => check('topping', '--mods-dir', store, '--json', ...args);

  expect(checkTopping().json()).toMatchObject({ mod: 'topping', findings: [] });
  expect(checkTopping('--installed').json()).toMatchObject({ mod: 'topping', findings: [] });
  const withoutBoom = modFolder('base', '');
  expect(checkTopping('--mod', withoutBoom)).toMatchObject({ status: 2, stderr: expect.stringContaining('"Boom"') });
});

test.each([
  ['a misspelt setting', '', { 'mod.check.js': 'export const propertys = {};' }, [], 'Did you mean'],
  ['a register that never returns', 'for (;;);', {}, ['--time-limit', '30'], 'Loading took over 0.9 s'],
  ['a mod that exits', "host.on('endOfTurn', () => process.exit(0));", {}, [], 'process.exit'],
])('%s is refused in one line', (_, code, files, args, message) => {
  const { status, stdout, stderr } = check(modFolder('bad', code, files), ...args);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
  expect([status, stdout]).toEqual([2, '']);
});
