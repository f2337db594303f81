import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRules } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../support/cli.js';

const PARTIES = {
  p1: [{ species: 'Tauros', moves: ['Strength', 'Thrash'] }],
  p2: ['Snorlax', 'Blissey'].map((species) => ({ species, moves: ['Splash', 'Reflect'] })),
};
const IMPORT = `import { scenario } from '${pathToFileURL(join(ROOT, 'dist/testing/index.js'))}';`;

test("play returns the step's events, and the scenario keeps them all once", () => {
  const game = scenario(PARTIES);
  const opening = game.events;
  const events = game.play('move 1', 'reflect');
  expect(opening.map(({ type }) => type)).toEqual(['switch', 'switch', 'turn']);
  expect(game.events).toEqual([...opening, ...events]);
  expect(game.p2).toMatchObject({ species: 'Snorlax', hp: 523 - 133, reflect: 4, active: { pp: [61, 31] } });
  expect(game.narration).toContain('Strength');
});

test('a replacement is a step of its own', () => {
  const game = scenario({ ...PARTIES, position: ({ sides }) => (sides[1].party[0].hp = 1) });
  game.play('Strength', 'Splash');
  expect(() => game.play('Strength', 'switch 2')).toThrow('It can choose: pass.');
  game.play('pass', 'switch 2');
  expect(game.p2.species).toBe('Blissey');
});

test("a locked-in move's name means forced, and any other is refused", () => {
  const game = scenario(PARTIES);
  game.play('Thrash', 'Splash');
  expect(() => game.play('Strength', 'Splash')).toThrow(`cannot choose "Strength" now. It can choose: Thrash.`);
  expect(game.play('Thrash', 'Splash')[0]).toMatchObject({ type: 'move', move: 'Thrash' });
});

test('so does Struggle', () => {
  const game = scenario({ ...PARTIES, position: ({ sides }) => (sides[0].active.pp = [0, 0]) });
  expect(game.play('Struggle', 'Splash')[0]).toMatchObject({ type: 'move', move: 'Struggle' });
});

test.each([
  [{ p1: PARTIES.p1 }, 'needs p1 and p2'],
  [{ ...PARTIES, postion() {} }, 'Did you mean "position"?'],
  [{ ...PARTIES, rules: createRules(), mods: [] }, 'rules or mods, not both'],
  [{ ...PARTIES, position: {} }, 'A position is a function'],
])('bad options are refused (%#)', (options, message) => {
  expect(() => scenario(options)).toThrow(message);
});

test('outside vitest, a refused step tells the turn as far as it went', () => {
  const script = `${IMPORT} scenario(${JSON.stringify(PARTIES)}).play('Strength', 'Splash', { damage: 1 });`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/cannot be 1 here[^]*The scenario so far:[^]*Strength[^]*p1\.critical false/);
});

test('in plain vitest, a failed expect and a refused step each tell the battle once', () => {
  const folder = scratch({
    'failing.test.js': `${IMPORT}
      import { expect, test } from 'vitest';
      const start = () => scenario(${JSON.stringify(PARTIES)});
      test('expect', () => { const game = start(); game.play('Thrash', 'Splash'); expect(game.p2.hp).toBe(1); });
      test('refusal', () => { start().play('Thrash', 'Splash', { accuracy: false }); });
      test('unrelated', () => { expect(1).toBe(2); });`,
  });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--reporter=json', '--no-cache'];
  const { stdout } = spawnSync(process.execPath, vitest, { cwd: folder, encoding: 'utf8' });
  const failures = JSON.parse(stdout).testResults[0].assertionResults.map(({ failureMessages }) => failureMessages[0]);
  expect(failures.map((message) => message.split('The scenario so far').length - 1)).toEqual([1, 1, 0]);
  expect(failures[0]).toMatch(/to be 1[^]*Thrash[^]*p1\.damage 255/);
});
