import { readFileSync } from 'node:fs';
import { createRules, ObservationEncoder } from 'gen2vm';
import { expect, test } from 'vitest';
import { mon, picker, randomTeam, seeds } from '../bots/support.js';
import { rules } from '../support/game.js';
import { expectedRow } from './support.js';

const veiled = {
  id: 'veiled',
  register(host) {
    const debt = host.declareField({ name: 'debt', scope: 'side', min: -1e6, visibleTo: 'owner', showsCount: true });
    const plan = host.declareField({ name: 'plan', scope: 'pokemon' });
    const fog = host.registerCondition({ name: 'fog', scope: 'field', turns: 3 });
    host.registerAbility({ name: 'Veil', hooks: { entering: (turn, self) => void fog.start(turn, self) } });
    for (let species = 1; species < 252; species += 2) host.patchContent('species', species, { abilities: ['Veil'] });
    host.on('endOfTurn', (_, self) => void (debt.set(self, debt.get(self) - 2000), plan.set(self, 7)));
  },
};

function* positions(rules, battles) {
  for (const seed of seeds(battles)) {
    const pick = picker(seed);
    const teams = [0, 1].map(() => randomTeam(pick).slice(0, pick([1, 3, 6, 6])));
    const options = { seed, turnLimit: 60 };
    const story = { party: teams[0], trainer: 'Lance', bag: { 'X Accuracy': 1, Revive: 2 }, ...options };
    const battle = seed % 5 === 4 ? rules.createStoryBattle(story) : rules.createBattle({ teams, ...options });
    while (!battle.result) {
      battle.step(...[0, 1].map((side) => pick(battle.choices(side))));
      if (battle.result || pick(seeds(4)) === 0) yield [battle, pick([0, 1])];
    }
  }
}

// The observation's own tests show that it hides what it must, so a row that follows from it alone leaks nothing.
test.each([
  ['the game', rules, 50],
  ['a mod', createRules({ mods: [veiled] }), 10],
])('under %s, a row is just what the observation holds, within its bounds', (_, rules, battles) => {
  const encoder = new ObservationEncoder(rules);
  const row = new Int16Array(encoder.size);
  for (const [battle, side] of positions(rules, battles)) {
    const expected = expectedRow(encoder, battle.observe(side));
    encoder.encode(battle, side, row);
    const wrong = encoder.columns.filter(
      ({ min, max }, at) => row[at] !== expected[at] || row[at] < min || row[at] > max,
    );
    expect(wrong).toEqual([]);
  }
});

test("the manual's layout is the true one", () => {
  const { columns, names } = new ObservationEncoder(rules);
  const manual = readFileSync(new URL('../../docs/agents.md', import.meta.url), 'utf8');
  const places = [...manual.matchAll(/^\| (\d+) \| `([\w.]+)` \|/gm)];
  expect(places.length).toBeGreaterThan(10);
  for (const [, at, name] of places) expect(columns[at].name).toBe(name);
  expect(manual).toContain(`there are ${columns.length}:`);
  for (const list of ['status', 'weather', 'gender', 'next', 'result'])
    expect(manual).toContain(`, \`${names[list].slice(1).join('`, `')}\` |`);
});

test('a hidden variable has no column', () => {
  const names = new ObservationEncoder(createRules({ mods: [veiled] })).columns.map(({ name }) => name);
  expect(names.filter((name) => /debt|plan|fog|\.rage$/.test(name))).toEqual([
    'conditions.fog',
    'own.active.conditions.rage',
    'own.conditions.debt',
  ]);
});

test('it writes only its own cells of a buffer, and refuses one that does not fit', () => {
  const encoder = new ObservationEncoder(rules);
  const options = { teams: [[mon('Mew', 'Pound')], [mon('Ditto', 'Transform')]], seed: 1 };
  const battle = rules.createBattle(options);
  const buffer = encoder.encode(battle, 1, new Int16Array(encoder.size + 2).fill(-9), 1);
  expect([...buffer]).toEqual([-9, ...encoder.encode(battle, 1), -9]);
  expect(() => encoder.encode(battle, 1, buffer, 3)).toThrow(`room for ${encoder.size}`);
  expect(() => encoder.encode(battle, 1, new Uint8Array(999))).toThrow('Int16Array');
  expect(() => encoder.encode(battle, 'p1')).toThrow('A side is 0 or 1');
  expect(() => encoder.encode(createRules({ mods: [veiled] }).createBattle(options), 0)).toThrow("encoder's rules");
});
