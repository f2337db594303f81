import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, scratch } from '../support/cli.js';

const TEAMS = ['examples/teams/balance.txt', 'examples/teams/offense.txt'];
const battle = (...options) => gen2vm(['battle', ...TEAMS, ...options]);

test('it narrates a battle, and --json tells the same one', () => {
  const told = battle('--seed', '1');
  const { result, turns, seed } = battle('--seed', '1', '--json').json();
  expect(told).toMatchObject({ status: 0, stderr: '' });
  expect(seed).toBe('1');
  expect(told.stdout).toMatch(/^balance leads with Zapdos/);
  expect(told.stdout.match(/^Turn \d+$/gm)).toHaveLength(turns);
  expect(told.stdout.trimEnd().split('\n').at(-1)).toBe(
    { p1: 'balance wins.', p2: 'offense wins.', tie: 'The battle is a tie.' }[result],
  );
});

test('with no seed it prints one, which plays the same battle again, with a trace or without', () => {
  const first = battle();
  const traced = battle('--seed', /^Seed: (\w+)\n$/.exec(first.stderr)[1], '--trace');
  expect(traced.stdout).toMatch(/│ damageVariation +\d+ {2}damage \(217 to 255\): \d+/);
  expect(traced.stdout.replace(/^ {6}.*\n/gm, '')).toBe(first.stdout);
});

test('each side can have its own bot, and the turn limit makes a tie', () => {
  const folder = scratch({ 'last.mjs': 'export default { choose: ({ choices }) => choices.at(-1) };' });
  const { events, ...summary } = battle(
    '--bot',
    'random',
    '--bot',
    join(folder, 'last.mjs'),
    '--turn-limit',
    '1',
    '--json',
  ).json();
  expect(summary).toMatchObject({ result: 'tie', endReason: 'turnLimit', turns: 1 });
  expect(events).toContainEqual(expect.objectContaining({ type: 'switch', side: 1, slot: 5, cause: 'choice' }));
});

test('a team can meet itself, and --json can carry a format', () => {
  const { output } = gen2vm(['battle', 'trainer:Whitney', 'trainer:Whitney', '--format', 'showdown', '--json']).json();
  expect(output).toContain('|player|p1|Leader Whitney (p1)||\n|player|p2|Leader Whitney (p2)||\n');
});

test.each([
  [['--format', 'htm'], 'There is no format "htm". Did you mean "html"?'],
  [['--format', 'showdown', '--trace'], 'The showdown format has no place for --trace.'],
  [['--bot', 'clever'], 'No bot is called "clever".'],
  [['--bot', 'a', '--bot', 'b', '--bot', 'c'], 'Give --bot once for both teams, or once for each.'],
  [['--turn-limit', '0'], 'Give a whole number from 1 to 10000.'],
])('%j is refused in one line, with nothing saved', (options, message) => {
  const folder = scratch();
  const { status, stdout, stderr } = battle(...options, '--save', join(folder, 'battle.json'));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  expect(readdirSync(folder)).toEqual([]);
});

test('a replay that cannot be written is an error that names the file', () => {
  const path = join(scratch(), 'missing', 'battle.json');
  expect(battle('--seed', '1', '--save', path)).toMatchObject({
    status: 2,
    stderr: `error: Cannot write ${path}: no such file or directory.\n`,
  });
});

test.each([
  ['battle', []],
  ['simulate', ['--replay', '0']],
])('%s --save replaces a replay, but never a team', (command, options) => {
  const folder = scratch({ 'team.txt': 'Mew\n- Psychic' });
  const save = (name, seed) => gen2vm([command, ...TEAMS, ...options, '--seed', seed, '--save', join(folder, name)]);
  const read = (name) => readFileSync(join(folder, name), 'utf8');

  expect(save('team.txt', '1')).toMatchObject({ status: 2, stderr: expect.stringContaining('would overwrite') });
  expect(read('team.txt')).toBe('Mew\n- Psychic');

  save('battle.json', '1');
  const first = read('battle.json');
  expect(save('battle.json', '2').status).toBe(0);
  expect(read('battle.json')).not.toBe(first);
});
