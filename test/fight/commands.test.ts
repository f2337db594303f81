import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, scratch } from '../support/cli.js';

const SAVE = 'examples/saves/crystal.sav';

test('the loss that a report names is a loss when it is replayed', () => {
  const run = ['fight', SAVE, 'trainer:Clair', '--party', 'Mochi,Pip', '--bag', '2 Potion', '--badges', '3'];
  const { stdout } = gen2vm([...run, '--battles', '3', '--bot', 'planner', '--seed', '1']);
  expect(stdout).toMatch(/Badges: Zephyr, Hive, Plain\n[^]*Items: Potion ×2/);
  const [, options] = /To watch a loss, run this again with (.*)/.exec(stdout);
  expect(gen2vm([...run, ...options.split(' '), '--json']).json().result).toBe('p2');
});

test('a name on the page stays text', () => {
  const party = join(scratch({ 'party.txt': '<i>&x (Quilava)\nLevel: 30\n- Ember\n' }), 'party.txt');
  const { stdout } = gen2vm(['fight', party, 'trainer:Falkner', '--battles', '2', '--html']);
  expect(stdout).toContain('&lt;i&gt;&amp;x uses Ember');
  expect(stdout).not.toContain('<i>&x');
});

test('play is the story battle, with the bag, the odds and advice', () => {
  const input = 'odds\nadvice\nsuper potion on twig\nbag\n';
  const { stdout } = gen2vm(['play', SAVE, 'trainer:Whitney', '--seed', '1'], { input });
  expect(stdout).toMatch(/Double Slap +50\.0%[^]*The planner's choice[^]*Twig regains 31 HP[^]*Super Potion ×6/);
});

test("odds against a trainer has the AI's odds, the position and several turns", () => {
  const position = ['--pokemon-b', 'Miltank', '--hp-b', '9', '--status-b', 'poisoned', '--screens', 'reflect'];
  const args = ['odds', SAVE, 'trainer:Whitney', ...position, '--move', 'Leer', '--move-b', 'Attract', '--turns', '2'];
  const { ai, badges, knockOuts } = gen2vm([...args, '--json']).json();
  expect(badges).toEqual(['Zephyr', 'Hive']);
  expect(ai).toEqual([{ action: 'move', name: 'Attract', slot: 1, probability: 1 }]);
  // Poison takes 8 of its 68 HP a turn.
  expect(knockOuts.map(({ faints, exact }) => [faints[0], +faints[1].toFixed(9), exact])).toEqual([
    [0, 0, true],
    [0, 1, true],
  ]);
});

test('battle says that it keeps link rules', () => {
  const { stderr, stdout } = gen2vm(['battle', SAVE, 'trainer:Falkner', '--party', 'Mochi', '--seed', '1']);
  expect(stderr).toContain('link rules');
  expect(stdout).toContain('leads with Mochi');
});
