import { expect, it } from 'vitest';
import { gen2vm } from '../support/cli.js';

const explain = (...args) => gen2vm(['explain', ...args]);

it("shows a move's data, and each command with its doc", () => {
  const { status, stdout } = explain('double', 'edge');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Double-Edge: move 38\n {2}type +Normal\n {2}power +120\n/);
  expect(stdout).toMatch(/\n {2}damageCalc +The whole damage calculation.\n {4}critical +Rolls for a critical hit/);
  expect(stdout).toMatch(/\n {2}recoil +Hurts the user/);
});

it('says which mod added a move, its effect and its commands', () => {
  const { row, mod, effect } = explain('Static Field', '--mod', 'examples/mods/first-mod', '--json').json();
  expect([row.power, mod, effect.mod]).toEqual([95, 'first-mod', 'first-mod']);
  expect(effect.commands.filter((command) => command.mod !== 'gen2')).toEqual([
    { instruction: 'doubleOnLuck', doc: 'Doubles the damage one time in four.', mod: 'first-mod' },
  ]);
});

it('marks the fields that a mod patched, and no others', () => {
  const { stdout } = explain('Snorlax', '--mod', 'examples/mods/rebalance');
  expect(stdout.match(/\S+ +\S+ +\[.*\]/g).map((line) => line.split(/ +/))).toEqual([
    ['stats.hp', '140', '[rebalance]'],
    ['stats.spDefense', '95', '[rebalance]'],
  ]);
});

it('takes a name for a move first, unless told its kind', () => {
  expect(explain('Psychic', '--json').json().kind).toBe('move');
  expect(explain('Psychic', '--kind', 'type', '--json').json().row.special).toBe(true);
});

it('offers the nearest names', () => {
  expect(explain('Thunderblt')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Did you mean "Thunderbolt"'),
  });
});

it('stops when a mod that was asked for fails', () => {
  expect(explain('Surf', '--mod', 'examples/teams')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('mod.json'),
  });
});
