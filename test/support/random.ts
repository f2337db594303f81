import fc from 'fast-check';
import { namesOf, rules } from './game.js';

/** The moves that pause a turn, copy, call or lock in, which a uniform draw would seldom bring together. */
// prettier-ignore
const TANGLED_MOVES = [
  'Baton Pass', 'Pursuit', 'Roar', 'Spikes', 'Perish Song', 'Explosion', 'Destiny Bond', 'Future Sight', 'Transform',
  'Mimic', 'Metronome', 'Mirror Move', 'Sleep Talk', 'Rest', 'Encore', 'Disable', 'Substitute', 'Beat Up', 'Bide',
  'Thrash', 'Fly', 'Toxic', 'Heal Bell', 'Haze', 'Sandstorm', 'Thief', 'Wrap', 'Swords Dance', 'Spore',
];

const dv = fc.integer({ min: 0, max: 15 });

const member = fc.record({
  species: fc.constantFrom(...namesOf(rules.content.species.all)),
  level: fc.integer({ min: 1, max: 100 }),
  item: fc.constantFrom(undefined, ...namesOf(rules.content.item.all.filter(({ held }) => held))),
  moves: fc.uniqueArray(
    fc.oneof(fc.constantFrom(...namesOf(rules.content.move.all)), fc.constantFrom(...TANGLED_MOVES)),
    { minLength: 1, maxLength: 4 },
  ),
  dvs: fc.record({ attack: dv, defense: dv, speed: dv, special: dv }),
  happiness: fc.integer({ min: 0, max: 255 }),
  ppUps: fc.integer({ min: 0, max: 3 }),
});

const team = fc.array(member, { minLength: 1, maxLength: 6 });

/** A battle and how to play it: each pick is a number for each side, taken modulo its count of choices. */
export const plans = fc.record({
  teams: fc.tuple(team, team),
  seed: fc.nat(),
  picks: fc.array(fc.tuple(fc.nat(59), fc.nat(59)), { minLength: 1, maxLength: 80, size: 'max' }),
});

export function start({ teams, seed }, options = {}) {
  return rules.createBattle({ teams, seed, ...options });
}

export function choose(battle, pick) {
  return pick.map((number, side) => battle.choices(side)[number % battle.choices(side).length]);
}

/** Steps until the picks or the battle run out. `each` gets the step's choices and the picks that remain. */
export function playOn(battle, picks, each?) {
  for (let at = 0; at < picks.length && !battle.result; at++) {
    const choices = choose(battle, picks[at]);
    battle.step(...choices);
    each?.(choices, picks.slice(at + 1));
  }
  return battle;
}

export function eventsOf(battle) {
  const events = [];
  battle.subscribe((event) => events.push(event));
  return events;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Checks a property on a fixed seed. `RUNS=100 npx vitest run test/engine` tries a hundred times as many cases. */
export function forAll(numRuns, arbitrary, check) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 251, numRuns: numRuns * Number(process.env.RUNS ?? 1) },
  );
}

/** A battle between Pokémon written as `[species, ...moves]`. */
export function duel(p1, p2, { under = rules, ...options } = {}) {
  const teams = [p1, p2].map((party) => party.map(([species, ...moves]) => ({ species, moves })));
  return under.createBattle({ teams, seed: 1, ...options });
}

/** The error that `act` throws. */
export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was refused.');
}
