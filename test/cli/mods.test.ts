import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf, envWithHome, folderOfMods, modFiles, under, zipFile } from '../store/support.js';
import { gen2vm, scratch } from '../support/cli.js';

const TEAM = { 'team.txt': 'Pikachu\n- Thunderbolt\n' };
const FASTER = modFiles('faster', {}, { patches: { species: { Pikachu: { stats: { speed: 110 } } } } });
const [PLAIN_SPEED, FASTER_SPEED] = [278, 318];

/** A user at work in a folder of these files, with a data folder of their own. */
function user(files = {}) {
  const [cwd, home] = [realpathSync(scratch({ ...TEAM, ...files })), scratch()];
  const run = (args, { env, ...options } = {}) =>
    gen2vm(args, { cwd, env: { ...envWithHome(home), ...env }, ...options });
  const team = (...args) => run(['team', 'team.txt', '--json', ...args]);
  return {
    cwd,
    home,
    run,
    team,
    mods: (...args) => run(['mods', ...args]),
    speed: (...args) => team(...args).json().teams[0][0].stats[3],
  };
}

test('a new mod is packed, installed in the data folder, played with and removed', () => {
  const { cwd, home, mods, run } = user({ 'new.txt': 'Pikachu\n- Spark Plug Strike\n' });
  expect(mods('new', 'spark-plug', '--json').json()).toMatchObject({ folder: './spark-plug' });
  expect(mods('pack', 'spark-plug', '--json').json()).toMatchObject({ file: 'spark-plug-0.1.0.zip' });
  expect(mods('install', 'spark-plug-0.1.0.zip').stdout).toContain('all your privileges');

  expect(mods('pack', 'spark-plug').status).toBe(0);

  const [{ folder }] = mods('list', '--json').json().mods;
  expect(folder.startsWith(home)).toBe(true);
  expect(contentsOf(folder)).toEqual(contentsOf(join(cwd, 'spark-plug')));
  expect(run(['team', 'new.txt', '--installed']).stdout).toContain('Spark Plug Strike');
  expect(mods('remove', 'spark-plug').stdout).toBe('Removed spark-plug 0.1.0.\n');
  expect(existsSync(folder)).toBe(false);
});

test('--mods-dir and --json work on either side of the subcommand, and spare the data folder', () => {
  const { home, mods } = user();
  expect(mods('new', 'alpha', '--mods-dir', 'here').status).toBe(0);
  expect(mods('--mods-dir', 'here', '--json', 'disable', 'alpha').json()).toMatchObject({ enabled: false });
  expect(mods('enable', 'alpha', '--mods-dir', 'here', '--json').json()).toMatchObject({ enabled: true });
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  [['install', 'absent.zip'], 'Cannot read absent.zip'],
  [['install', 'team.txt'], 'not a zip'],
  [['install', './faster'], 'gen2vm mods pack'],
  [['install', 'faster'], 'gen2vm mods pack'],
  [['new', '../Up'], 'lower-case letters'],
  [['new', 'faster'], 'already exists'],
  [['list', '--mods-dir', 'team.txt'], 'not a directory'],
  [['index', 'add'], "missing required argument 'feed'"],
])('mods %j is bad input, told in one line', (args, reason) => {
  const { status, stdout, stderr } = user(under('faster/', FASTER)).mods(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(reason)]);
});

describe('replacing', () => {
  const OLD = under('alpha/', modFiles('alpha'));
  const NEW = modFiles('alpha', { version: '2.0.0' });
  const TERMINAL = { NODE_OPTIONS: '--import data:text/javascript,process.stdin.isTTY=true' };

  function replace(args, options) {
    const folder = scratch(OLD);
    const result = user().run(['mods', 'install', zipFile(NEW), '--mods-dir', folder, ...args], options);
    return { ...result, files: under('alpha/', contentsOf(join(folder, 'alpha'))) };
  }

  test('with no terminal is refused, and names --yes', () => {
    expect(replace([], { input: 'y\n' })).toMatchObject({
      status: 2,
      files: OLD,
      stderr: expect.stringContaining('--yes'),
    });
    expect(replace(['--yes'])).toMatchObject({ status: 0, files: under('alpha/', NEW), stderr: '' });
  });

  test.each([
    ['y\n', 0, under('alpha/', NEW)],
    ['\n', 2, OLD],
    ['', 2, OLD],
  ])('on a terminal asks, and heeds %j', (input, status, files) => {
    const result = replace([], { input, env: TERMINAL });
    expect(result).toMatchObject({ status, files });
    expect(result.stderr).toMatch(/alpha 1\.0\.0 is already installed.*2\.0\.0\? \[y\/N\]/);
  });
});

test('only selecting a mod runs its code', () => {
  const code = `import { writeFileSync } from 'node:fs'; writeFileSync('ran', ''); export function register() {}`;
  const { cwd, mods, team } = user(under('source/', { ...modFiles('alpha', { entry: 'a.mjs' }), 'a.mjs': code }));
  for (const args of [['pack', './source'], ['install', 'alpha-1.0.0.zip'], ['list']])
    expect(mods(...args).status).toBe(0);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  team('--mod', 'alpha');
  expect(existsSync(join(cwd, 'ran'))).toBe(true);
});

test("the list shows refusals, and a manifest's text as text", () => {
  const folder = folderOfMods({ lonely: { dependencies: { absent: '*' } }, loud: { name: '\x1b[2J\nfake 1.0.0' } });
  const { stdout } = user().mods('list', '--mods-dir', folder);
  expect(stdout).toMatch(/lonely 1\.0\.0 \(.*refused\)\n.*\n {2}Refused: .*needs mod "absent"/);
  expect(stdout).toContain('\n  \uFFFD[2J fake 1.0.0\n');
});

describe('selecting', () => {
  test('an installed mod changes a result only when asked', () => {
    const { mods, speed } = user();
    mods('install', zipFile(FASTER));
    expect([speed(), speed('--mod', 'bugfixes')]).toEqual([PLAIN_SPEED, PLAIN_SPEED]);
    expect(speed('--installed')).toBe(FASTER_SPEED);
    mods('disable', 'faster');
    expect([speed('--installed'), speed('--mod', 'faster')]).toEqual([PLAIN_SPEED, FASTER_SPEED]);
  });

  test('a word that is both a folder and an id is refused', () => {
    const { team, speed } = user({ ...under('gen2ou/', FASTER), ...under('faster/', FASTER) });
    const store = ['--mods-dir', scratch(under('faster/', FASTER))];
    expect(team('--mod', 'gen2ou').stderr).toMatch(/the shipped mod .* or the local mod/);
    expect(team('--mod', 'faster', ...store).stderr).toMatch(/the installed mod .* or the local mod/);
    expect([speed('--mod', './gen2ou'), speed('--mod', 'faster')]).toEqual([FASTER_SPEED, FASTER_SPEED]);
    expect(team('--mod', 'bugfix').stderr).toContain('Did you mean "bugfixes"?');
  });

  test.each([
    ['manifest', modFiles('broken', { api_version: 2 })],
    ['dependency', modFiles('broken', { dependencies: { absent: '*' } })],
    ['patch', modFiles('broken', {}, { patches: { species: { Nobody: {} } } })],
  ])('with --installed, a mod with a bad %s stops the command', (_, files) => {
    const folder = scratch({ ...under('broken/', files), ...under('faster/', FASTER) });
    const { status, stdout, stderr } = user().team('--installed', '--mods-dir', folder);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('Mod "broken"');
  });

  test('with no mod options, the store is not even imported, and selecting imports no zip or https library', () => {
    const { run } = user();
    const imports = (...args) => run(['team', 'team.txt', ...args], { env: { NODE_DEBUG: 'esm' } }).stderr;
    const selecting = imports('--installed');
    expect(selecting).toContain('env-paths');
    expect(selecting).not.toMatch(/fflate|yauzl|undici/);
    expect(imports()).not.toMatch(/env-paths|fflate|tsx/);
  });
});
