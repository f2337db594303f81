import { ModError } from 'gen2vm';
import { scenario, stepOdds } from 'gen2vm/testing';
import { expect, test } from 'vitest';
import { listMove, takeMove } from '../../src/vm/suspension.js';
import { duel, gamble, stateOf, total } from './support.js';

const withGamble = (...list) => duel(['Gamble'], ['Splash'], { mods: [gamble(...list)] });

test('a turn with no luck in it has one outcome, which is the turn played', () => {
  const battle = duel(['Swords Dance'], ['Splash']);
  const before = stateOf(battle);
  const { outcomes, exact, unexplored } = stepOdds(battle, 'Swords Dance', 'Splash');
  expect(stateOf(battle)).toBe(before);

  battle.step(0, 0);
  expect([outcomes.length, outcomes[0].probability, exact, unexplored]).toEqual([1, 1, true, 0]);
  expect(stateOf(outcomes[0].battle())).toBe(stateOf(battle));
});

test("Body Slam's paralysis can cost the target the same turn", () => {
  const odds = stepOdds(duel(['Body Slam'], ['Curse']), 'Body Slam', 'Curse');
  expect(total(odds.outcomes)).toBeCloseTo(1, 12);
  expect(odds.chance(({ p2 }) => p2.active.status === 'par')).toBeCloseTo(76 / 256, 12);
  expect(odds.chance(({ p2 }) => p2.active.stage('attack') === 0)).toBeCloseTo((76 / 256) * (63 / 256), 12);
  const probabilities = odds.outcomes.map(({ probability }) => probability);
  expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
});

test('an outcome is a battle that can go on, even from the middle of a turn', () => {
  const { battle } = scenario({
    p1: ['Jolteon', 'Marowak'].map((species) => ({ species, moves: ['Baton Pass'] })),
    p2: [{ species: 'Snorlax', moves: ['Sing'] }],
  });
  const paused = stepOdds(battle, 'Baton Pass', 'Sing').outcomes[0].battle();
  expect(paused.next).toBe('switch');
  const odds = stepOdds(paused, 'switch 2', 'pass');
  expect(odds.chance(({ p1 }) => p1.party[1].status === 'slp')).toBeCloseTo(140 / 256, 12);
});

test('five hits are exact in a sliver of their billions of sequences', () => {
  const odds = stepOdds(duel(['Fury Attack'], ['Splash']), 'Fury Attack', 'Splash');
  expect(odds.exact).toBe(true);
  expect(odds.branches).toBeLessThan(60_000);
  expect(total(odds.outcomes)).toBeCloseTo(1, 12);
});

test('a given roll does not branch, and a side can have its own', () => {
  const given = { critical: false, damage: 217, 'p2.damage': 255 };
  const game = scenario({ p1: [{ species: 'Tauros', moves: ['Pound'] }], p2: [{ species: 'Mew', moves: ['Pound'] }] });
  const { outcomes } = stepOdds(game.battle, 'Pound', 'Pound', { given });
  game.play('Pound', 'Pound', given);
  expect(outcomes.map((outcome) => outcome.battle().snapshot())).toEqual([game.snapshot()]);
});

test("a mod's rolls are enumerated, several in one command too, and equal states merge", () => {
  const battle = withGamble((turn) => {
    const pips = turn.range('die', 1, 6) + turn.range('die', 1, 6);
    turn.hurt(turn.target, pips * turn.pick('stake', [1, 100, 7], [3, 1, 0]), 'gamble');
  });
  const odds = stepOdds(battle, 'Gamble', 'Splash');
  const lost = odds.distribution(({ p2 }) => p2.active.maxHp - p2.active.hp);
  expect(lost.map(({ value }) => value)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 200, 300, 400, 500, 523]);
  expect(odds.outcomes).toHaveLength(16);
  expect(lost[5].probability).toBeCloseTo((6 / 36) * (3 / 4), 12);
});

test('the budget goes to the likeliest branches, and what it leaves is reported', () => {
  const battle = withGamble((turn) =>
    turn.hurt(turn.target, turn.pick('size', [1, 2, 3, 4], [1, 60, 9, 30]), 'gamble'),
  );
  const found = new Set();
  for (let budget = 1; budget < 20; budget++) {
    const odds = stepOdds(battle, 'Gamble', 'Splash', { budget });
    expect(odds.branches).toBeLessThanOrEqual(budget);
    expect(total(odds.outcomes) + odds.unexplored).toBeCloseTo(1, 12);
    expect(odds.exact).toBe(odds.outcomes.length === 4);
    for (const { value } of odds.distribution(({ p2 }) => p2.active.maxHp - p2.active.hp)) found.add(value);
  }
  expect([...found]).toEqual([2, 4, 3, 1]);
});

test('Metronome on both sides keeps to the budget', () => {
  const odds = stepOdds(duel(['Metronome'], ['Metronome']), 'Metronome', 'Metronome', { budget: 10_000 });
  expect(odds).toMatchObject({ exact: false, branches: 10_000 });
  expect(total(odds.outcomes) + odds.unexplored).toBeCloseTo(1, 10);
});

test.each([
  ['seldom', (turn) => turn.chance('again', 1, 4)],
  ['usually', (turn) => turn.chance('again', 3, 4)],
  ['on its first value', (turn) => turn.range('die', 1, 6) === 1],
])('a roll that repeats %s, with no end, is followed far but never called exact', (_, repeats) => {
  const battle = withGamble((turn) => {
    while (repeats(turn)) turn.hurt(turn.target, 1, 'gamble');
  });
  const odds = stepOdds(battle, 'Gamble', 'Splash', { budget: 5000 });
  expect(odds.exact).toBe(false);
  expect(odds.unexplored).toBeGreaterThan(0);
  expect(odds.unexplored).toBeLessThan(1e-12);
  expect(total(odds.outcomes)).toBeCloseTo(1, 11);
});

test('a mod that throws on a rare branch is reported', () => {
  const battle = withGamble((turn) => {
    if (turn.chance('rare', 1, 1_000_000)) throw new Error('Oops');
  });
  expect(() => stepOdds(battle, 'Gamble', 'Splash')).toThrow(ModError);
});

test.each([
  ['Surf', {}, 'cannot choose "Surf" now. It can choose: Pound.'],
  ['switch 2', {}, 'p1 cannot choose switch 2 now'],
  ['Pound', { budget: 0 }, 'The budget must be a whole number from 1'],
  ['Pound', { given: { critcal: false } }, 'Did you mean "critical"?'],
  ['Pound', { given: { damage: 100 } }, 'it is a whole number from 217 to 255'],
])('%s with %j is refused', (choice, options, message) => {
  expect(() => stepOdds(duel(['Pound'], ['Splash']), choice, 'Splash', options)).toThrow(message);
});

test('a move that is put aside keeps every working value that the VM has', () => {
  const [from, to] = [0, 1].map(() => duel(['Pound'], ['Splash']).vm);
  const plainValues = (vm) => Object.entries(vm).filter(([, value]) => ['number', 'boolean'].includes(typeof value));
  plainValues(from).forEach(([name, value], index) => (from[name] = typeof value === 'number' ? 100 + index : !value));
  takeMove(to, listMove(from, []));
  expect(plainValues(to)).toEqual(plainValues(from));
});
