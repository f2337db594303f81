import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gen2vm, scratch } from '../support/cli.js';

const TEAMS = {
  'a.txt': 'Tauros\n- Explosion\n- Pound\n- Strength\n- Thunder Wave\n\nGene (Mew) @ Berserk Gene\n- Pound\n',
  'b.txt': 'Snorlax\n- Splash\n\nGengar\n- Splash\n',
};

function odds(...options) {
  const folder = scratch(TEAMS);
  return gen2vm(['odds', join(folder, 'a.txt'), join(folder, 'b.txt'), ...options]);
}

test('by default the leads use their most damaging moves, Explosion aside', () => {
  const { status, stdout } = odds('--hp-b', '134');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Strength +113 to 133 +21\.6 to 25\.4% +6\.6%/);
  expect(stdout).toContain("The turn: Tauros's Strength and Snorlax's Splash\nExact: 22 outcomes.");
  expect(stdout).toContain('Snorlax: faints 6.6%');
  expect(stdout).toMatch(/113 to 114 +\d+\.\d% +█+\n/);
});

test('--json gives the chances of status', () => {
  const { exact, unexplored, sides } = odds('--move', 'thunder wave', '--json').json();
  expect([exact, unexplored]).toEqual([true, 0]);
  expect(sides[1].after).toEqual({
    pokemon: 'Snorlax',
    faints: 0,
    hpLost: [{ value: 0, probability: 1 }],
    status: { par: 1 },
  });
});

test('a chosen Pokémon comes out as a lead would, and switches keep the numbers of the file', () => {
  const options = ['--pokemon', 'gene', '--hp', '50%', '--pokemon-b', '2', '--move-b', 'switch 1'];
  const { sides } = odds(...options, '--given', 'confusion=true', '--json').json();
  expect(sides[0]).toMatchObject({ pokemon: 'Gene', hp: 201, maxHp: 403 });
  expect(sides[0].after.hpLost).toHaveLength(1);
  expect(sides[0].after.hpLost[0].value).toBeGreaterThan(0);
  expect(sides[1]).toMatchObject({ pokemon: 'Gengar', choice: 'switch to Snorlax' });
});

test('a budget that is too small is said to be', () => {
  expect(odds('--move', 'Strength', '--budget', '50').stdout).toMatch(/Not exact: \d+\.\d% was left unexplored/);
});

test.each([
  [['--move', 'Strenght'], 'Did you mean "Strength"?'],
  [['--move', 'switch 1'], 'nobody is on the bench there'],
  [['--pokemon-b', 'Mew'], 'b has no Pokémon "Mew". It has: Snorlax, Gengar.'],
  [['--hp', '999'], 'Tauros cannot have 999 HP: its maximum is 353.'],
  [['--hp', '0'], 'Give a whole number of HP above 0'],
  [['--given', 'critical=maybe'], 'it is true or false'],
])('%j is bad input', (options, message) => {
  const { status, stdout, stderr } = odds(...options);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});
