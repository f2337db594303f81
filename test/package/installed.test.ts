import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gen2vm, ROOT } from '../support/cli.js';
import { copyCheckout, newProject, pack, run } from './install.js';

const BATTLE = ['battle', 'trainer:Whitney', 'trainer:Bugsy', '--seed', '1'];

let folder;
beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'gen2vm-'))));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const installed = (project, ...args) => run(project, join(project, 'node_modules/.bin/gen2vm'), ...args);

test('installed from a git URL, it plays the battle that the checkout does', () => {
  const repository = pathToFileURL(copyCheckout(join(folder, 'repository')));
  const project = newProject(join(folder, 'from-git'), `git+${repository}`);
  expect(installed(project, ...BATTLE)).toBe(gen2vm(BATTLE).stdout);
}, 600_000);

describe('installed from npm pack', () => {
  let project;
  beforeAll(
    () => void (project = newProject(join(folder, 'from-pack'), pack(copyCheckout(join(folder, 'packed'))))),
    600_000,
  );

  test('it plays the battle that the checkout does', () => {
    expect(installed(project, ...BATTLE)).toBe(gen2vm(BATTLE).stdout);
    expect(installed(project, ...BATTLE)).toMatch(/Miltank|Clefairy/);
  });

  test('the shipped mods load, in threads too', () => {
    const args = [
      'simulate',
      'trainer:Bugsy',
      'trainer:Falkner',
      '--mod',
      'bugfixes',
      '--battles',
      '2000',
      '--workers',
      '2',
      '--json',
    ];
    expect(JSON.parse(installed(project, ...args)).battles).toBe(2000);
  });

  test('a new mod passes its check', () => {
    installed(project, 'mods', 'new', 'mine');
    expect(JSON.parse(installed(project, 'check', 'mine', '--json')).findings).toEqual([]);
  });

  test('its types hold up under a strict compiler, and catch a mistake', () => {
    const source = `
      import { createRules, type Mod } from 'gen2vm';
      import { loadRules } from 'gen2vm/node';
      import { scenario } from 'gen2vm/testing';
      const mod: Mod = { id: 'mine', register: (host) => host.on('entering', (turn, self) => void turn.hurt(self, self.side.reflect, 'x')) };
      // @ts-expect-error there is no such hook point
      const wrong: Mod = { id: 'wrong', register: (host) => host.on('enter', () => {}) };
      const hp: number = createRules({ mods: [mod] }).createBattle({ teams: [], seed: 1 }).snapshot().sides[0].party[0]!.hp;
      export { hp, loadRules, scenario, wrong };`;
    writeFileSync(join(project, 'use.ts'), source);
    const options = [
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      '--typeRoots',
      join(ROOT, 'node_modules/@types'),
      '--types',
      'node',
    ];
    expect(run(project, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...options, 'use.ts')).toBe(
      '',
    );
  });
});
