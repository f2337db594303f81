import { calculate, Generations, Move, Pokemon } from '@smogon/calc';
import fc from 'fast-check';
import { loadRules } from 'gen2vm/node';
import { damageOdds, damageRange, scenario, stepOdds } from 'gen2vm/testing';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { namesOf, rules } from '../support/game.js';
import { bruteForce, duel, stateOf, total } from './support.js';

const MOVES = namesOf(rules.content.move.all);
const ITEMS = ['Focus Band', "King's Rock", 'Quick Claw', 'Leftovers', 'Gold Berry', 'Berserk Gene', 'Bright Powder'];

/** Returns whether the step was small enough to compare. */
function compareWithBruteForce(battle, choices, given, most) {
  const expected = bruteForce(battle, choices, given, most);
  if (!expected) return false;
  const { outcomes, exact } = stepOdds(battle, choices[0], choices[1], { given });
  expect(exact).toBe(true);
  const found = new Map(outcomes.map((outcome) => [stateOf(outcome.battle()), outcome.probability]));
  expect([found.size, outcomes.length]).toEqual([expected.size, expected.size]);
  for (const [state, probability] of expected) expect(found.get(state) / probability).toBeCloseTo(1, 10);
  return true;
}

/** Plays random battles, and compares each step that is small enough. */
function compareAlongBattles(played, moves, battles) {
  const random = seedrandom('odds');
  const any = (values) => values[Math.floor(random() * values.length)];
  const species = namesOf(played.content.species.all);
  const member = () => ({
    species: any(species),
    level: any([30, 50]),
    item: any(ITEMS),
    moves: [...new Set([any(moves), any(moves), any(moves)])],
  });
  let compared = 0;
  for (let seed = 0; seed < battles; seed++) {
    const battle = played.createBattle({ teams: [0, 1].map(() => [member(), member()]), seed, turnLimit: 8 });
    while (!battle.result) {
      const choices = [any(battle.choices(0)), any(battle.choices(1))];
      if (compareWithBruteForce(battle, choices, { damage: 240 }, 60)) compared++;
      battle.step(...choices);
    }
  }
  return compared;
}

test('steps of random battles have the odds that replaying every sequence of rolls gives', () => {
  expect(compareAlongBattles(rules, MOVES, 24)).toBeGreaterThan(150);
});

test('so do those among the moves that pause, call, loop or strike out of turn', () => {
  // prettier-ignore
  const moves = [
    'Baton Pass', 'Pursuit', 'Future Sight', 'Sleep Talk', 'Rest', 'Mirror Move', 'Roar', 'Beat Up', 'Triple Kick',
    'Counter', 'Substitute', 'Explosion', 'Destiny Bond', 'Swagger', 'Double Kick', 'Fly', 'Encore', 'Transform',
  ];
  expect(compareAlongBattles(rules, moves, 30)).toBeGreaterThan(150);
});

test("so do those of a mod's moves", async () => {
  const modded = await loadRules([`${ROOT}/examples/mods/later-gens`]);
  const added = modded.content.move.all.filter(({ number }) => number > 255).map(({ name }) => name);
  expect(compareAlongBattles(modded, added, 12)).toBeGreaterThan(50);
});

test('merging between hits loses nothing', () => {
  const battle = duel(['Double Kick'], ['Counter']);
  expect(compareWithBruteForce(battle, [0, 0], { critical: false }, 2000)).toBe(true);
});

test('a two-sided turn with five hits agrees with seeded play', () => {
  const SAMPLES = 20_000;
  const battle = duel(['Fury Attack'], ['Body Slam'], {
    position: (draft) => {
      draft.sides[0].party[0].hp = 120;
      draft.sides[1].party[0].hp = 70;
    },
  });
  const odds = stepOdds(battle, 'Fury Attack', 'Body Slam');
  const summary = (p1Hp, p1Status, p2Hp) => `${p1Hp >> 3} ${p1Status} ${p2Hp >> 4}`;
  const expected = odds.distribution(({ p1, p2 }) => summary(p1.active.hp, p1.active.status, p2.active.hp));

  const counts = new Map();
  const copy = battle.clone();
  for (let seed = 0; seed < SAMPLES; seed++) {
    battle.fork(0, seed, copy).step(0, 0);
    const { p1, p2 } = copy.field;
    const key = summary(p1.active.hp, p1.active.status, p2.active.hp);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  expect(odds.exact).toBe(true);
  expect(expected.map(({ value }) => value)).toEqual(expect.arrayContaining([...counts.keys()]));
  expect(expected.length).toBeGreaterThan(10);
  for (const { value, probability } of expected) {
    const deviation = Math.sqrt(SAMPLES * probability * (1 - probability));
    expect(Math.abs((counts.get(value) ?? 0) - SAMPLES * probability)).toBeLessThan(5 * deviation + 1);
  }
});

test('all 39 rolls agree with @smogon/calc where at most one type of the target counts', () => {
  const generation = Generations.get(2);
  const singleTyped = rules.content.species.all.filter(({ types }) => new Set(types).size === 1);
  // Explosion is left out: the cartridge halves Defense after cutting it down to a byte, and the calculator before.
  const plain = ['Strength', 'Surf', 'Earthquake', 'Drill Peck', 'Megahorn', 'Flamethrower', 'Psychic'];
  const cases = fc.record({
    attacker: fc.constantFrom(...namesOf(rules.content.species.all)),
    defender: fc.constantFrom(...singleTyped.map(({ name }) => name)),
    move: fc.constantFrom(...plain),
    level: fc.integer({ min: 50, max: 100 }),
    stage: fc.integer({ min: -2, max: 2 }),
  });
  const agrees = ({ attacker, defender, move, level, stage }) => {
    const game = scenario({
      p1: [{ species: attacker, level, moves: [move] }],
      p2: [{ species: defender, moves: ['Splash'] }],
      position: ({ sides }) => Object.assign(sides[0].active.stages, { attack: stage, spAttack: stage }),
    });
    const { damage } = calculate(
      generation,
      new Pokemon(generation, attacker, { level, boosts: { atk: stage, spa: stage } }),
      new Pokemon(generation, defender),
      new Move(generation, move),
    );
    const rolls = [damage].flat().map((dealt) => Math.min(dealt, game.p2.hp));
    const shareOf = (value) => rolls.filter((dealt) => dealt === value).length / rolls.length;

    const { distribution } = damageOdds(game.battle, 0, move, { given: { critical: false, accuracy: true } });
    expect(distribution.map(({ value }) => value)).toEqual([...new Set(rolls)]);
    for (const { value, probability } of distribution) expect(probability).toBeCloseTo(shareOf(value), 12);
    expect(damageRange(game.battle, 0, move)).toEqual({ min: rolls[0], max: rolls.at(-1), exact: true });
  };
  fc.assert(fc.property(cases, agrees), { seed: 1, numRuns: 200 });
});

test.each([
  ['at full HP', () => {}],
  ['behind a substitute', ({ sides }) => (sides[1].active.substitute = 45)],
  ['enduring on little HP', ({ sides }) => Object.assign(sides[1].party[0], { hp: 60 }, { item: 'Focus Band' })],
])("every move's range, found from the ends of the damage roll, is that of all its rolls: %s", (_, position) => {
  const battle = duel(['Splash'], ['Splash'], { position });
  for (const move of MOVES.filter((name) => name !== 'Metronome')) {
    const { min, max, distribution } = damageOdds(battle, 0, move, { given: { critical: false, accuracy: true } });
    expect({ move, ...damageRange(battle, 0, move) }).toEqual({ move, min, max, exact: true });
    expect(total(distribution)).toBeCloseTo(1, 12);
  }
});
