import { calculate, Field, Generations, Move, Pokemon } from '@smogon/calc';
import { createRules } from 'gen2vm';
import { damageOdds, damageRange, stepOdds } from 'gen2vm/testing';
import { race, type Section, type Work } from '../measure.js';

const ATTACKERS = ['Tauros', 'Zapdos', 'Machamp', 'Starmie', 'Tyranitar', 'Exeggutor'];
const DEFENDERS = ['Snorlax', 'Suicune', 'Umbreon', 'Miltank', 'Vaporeon'];
const PLAIN_MOVES = ['Strength', 'Surf', 'Earthquake', 'Drill Peck'];
const TURN_MOVES = ['Body Slam', 'Thunderbolt', 'Fury Attack', 'Splash'];
const PLAIN_HIT = { given: { critical: false } };

const rules = createRules();
const generation = Generations.get(2);

function battleOf(attacker: string, defender: string, moves: string[]): ReturnType<typeof rules.createBattle> {
  return rules.createBattle({ teams: [[{ species: attacker, moves }], [{ species: defender, moves }]], seed: 0 });
}

/** Each library is handed its own objects ready made, and keeps no answer from one call to the next. */
const cases = ATTACKERS.flatMap((attacker) =>
  DEFENDERS.flatMap((defender) =>
    PLAIN_MOVES.map((move) => {
      const battle = battleOf(attacker, defender, PLAIN_MOVES);
      const pokemon = [new Pokemon(generation, attacker), new Pokemon(generation, defender)] as const;
      const inputs = [generation, ...pokemon, new Move(generation, move), new Field()] as const;
      return { battle, move, inputs };
    }),
  ),
);

function each(run: (input: (typeof cases)[number]) => unknown): Work {
  return () => {
    for (const input of cases) run(input);
    return cases.length;
  };
}

/** The cartridge rounds a double matchup in another order, which can move a figure by 1 HP. */
function checkAgreement(): void {
  for (const { battle, move, inputs } of cases) {
    const { min, max } = damageRange(battle, 0, move);
    const [low, high] = calculate(...inputs).range();
    if (Math.abs(min - low) > 1 || Math.abs(max - high) > 1)
      throw new Error(`${move} does ${min} to ${max}, but @smogon/calc says ${low} to ${high}.`);
  }
}

function turn(p1: string, p2: string): Work {
  const battle = battleOf('Tauros', 'Snorlax', TURN_MOVES);
  return () => {
    if (!stepOdds(battle, p1, p2).exact) throw new Error(`${p1} and ${p2} did not fit the budget.`);
    return 1;
  };
}

export const section: Section = {
  title: 'Odds, against @smogon/calc',
  async run(options) {
    checkAgreement();
    return [
      await race(
        { measure: 'Range of a plain hit', unit: 'ranges/s', must: 2 },
        options,
        each(({ battle, move }) => damageRange(battle, 0, move)),
        each(({ inputs }) => calculate(...inputs).range()),
      ),
      await race(
        { measure: 'All 39 rolls of a plain hit', unit: 'hits/s' },
        options,
        each(({ battle, move }) => damageOdds(battle, 0, move, PLAIN_HIT)),
        each(({ inputs }) => calculate(...inputs).damage),
      ),
      await race({ measure: 'Every outcome, a hit each', unit: 'turns/s' }, options, turn('Body Slam', 'Thunderbolt')),
      await race(
        { measure: 'Every outcome, two to five hits', unit: 'turns/s' },
        options,
        turn('Fury Attack', 'Splash'),
      ),
    ];
  },
};
