import fc from 'fast-check';
import { createRules } from 'gen2vm';
import {
  applyPosition,
  arbitraryBattle,
  arbitraryChoices,
  arbitraryEffectList,
  arbitraryPokemon,
  arbitraryPosition,
  arbitraryTeam,
  choiceFor,
  editBattle,
} from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { differences } from '../../src/testing/check/differences.js';
import { AFTER_HIT, moveMod } from '../fixtures/faulty-mods/support.js';

const mod = moveMod('mine', AFTER_HIT, (host) => {
  host.registerCondition({ name: 'mark', scope: 'active' });
  host.patchContent('species', 'Pikachu', { stats: { speed: 110 } });
  host.declareField({ name: 'chillLeft', scope: 'pokemon' });
  host.registerStatus({ name: 'chill', counter: { field: 'chillLeft', start: 2 } });
  host.registerWeather({ name: 'hail' });
  host.registerAbility({ name: 'Calm' });
  return () => {};
});
const rules = createRules({ mods: [mod] });
const seeded = { seed: 1, numRuns: 200 };
const smallest = (arbitrary, fails) =>
  fc.check(
    fc.property(arbitrary, (value) => !fails(value)),
    { seed: 1, numRuns: 2000 },
  ).counterexample[0];

test("Pokémon lean toward a mod's content and toward the moves that break mods", () => {
  const share = (options, has) =>
    fc.sample(arbitraryPokemon(rules, options), { seed: 1, numRuns: 1000 }).filter(has).length / 1000;
  expect(share({}, ({ moves }) => moves.includes('Test Move'))).toBeGreaterThan(0.4);
  expect(share({}, ({ species }) => species === 'Pikachu')).toBeGreaterThan(0.25);
  expect(share({}, ({ moves }) => moves.includes('Transform'))).toBeGreaterThan(0.03);
  expect(share({}, ({ ability }) => ability === 'Calm')).toBeGreaterThan(0.5);
  expect(share({ focus: ['another'] }, ({ moves }) => moves.includes('Test Move'))).toBeGreaterThan(0.1);
  expect(share({ focus: [] }, ({ moves }) => moves.includes('Test Move'))).toBeLessThan(0.03);
});

test('any teams, position and choices make a legal battle', () => {
  const team = arbitraryTeam(rules);
  const plays = (p1, p2, position, wishes) => {
    const battle = rules.createBattle({ teams: [p1, p2], seed: 1 });
    applyPosition(battle, position);
    for (const [first, second] of wishes) {
      if (!battle.result) battle.step(choiceFor(battle, 0, first), choiceFor(battle, 1, second));
    }
    expect(rules.restoreBattle(battle.save()).snapshot()).toEqual(battle.snapshot());
  };
  fc.assert(fc.property(team, team, arbitraryPosition(rules), arbitraryChoices(), plays), seeded);
});

test('a position is the one that a scenario reaches from its edits, which leave the stats out', () => {
  const agrees = ({ teams, position }) => {
    const opened = rules.createBattle({ teams, seed: 1 });
    const placed = opened.clone();
    applyPosition(placed, position);
    const edits = differences(opened.snapshot(), placed.snapshot()).filter(({ path }) => !path.includes('.stats.'));
    const recipe = new Function('draft', edits.map(({ path, to }) => `draft${path} = ${JSON.stringify(to)};`).join(''));
    expect(editBattle(opened, recipe).save().state).toEqual(placed.save().state);
  };
  fc.assert(fc.property(arbitraryBattle(rules), agrees), { seed: 1, numRuns: 500 });
});

test('any effect list can be registered', () => {
  const lists = fc.sample(arbitraryEffectList(rules), seeded);
  // Many to one rule set, which is slow to build, but no more than there are free bytes.
  while (lists.length > 0) {
    const some = lists.splice(0, 50);
    const register = (host) => some.forEach((list, at) => host.registerMoveEffect(`drawn${at}`, list));
    const { effects } = createRules({ mods: [mod, { id: 'lister', register }] });
    expect(some.map((_, at) => effects.find(({ name }) => name === `drawn${at}`).list)).toEqual(some);
  }
});

test('each shrinks to just what the failure needs', () => {
  const knowsFly = (team) => team.some(({ moves }) => moves.includes('Fly'));
  expect(smallest(arbitraryTeam(rules), knowsFly)).toEqual([{ species: 'Blastoise', moves: ['Fly'] }]);
  expect(smallest(arbitraryPosition(), (position) => position.some(({ name }) => name === 'substitute'))).toMatchObject(
    [{ name: 'substitute', amount: 0 }],
  );
  expect(smallest(arbitraryChoices(), (turns) => turns.length >= 2)).toEqual([
    [0, 0],
    [0, 0],
  ]);
  expect(smallest(arbitraryEffectList(rules), (list) => list.includes('custom'))).toEqual(['custom']);
  expect(smallest(arbitraryEffectList(rules), (list) => list.some(([name]) => name === 'skipTo'))).toEqual([
    ['skipTo', 'end'],
    ['label', 'end'],
  ]);
  expect(smallest(arbitraryBattle(rules), ({ teams }) => knowsFly(teams[1]))).toMatchObject({
    teams: [[{ species: 'Blastoise', moves: ['Splash'] }], [{ species: 'Blastoise', moves: ['Fly'] }]],
    position: [],
    turns: [],
  });
});
