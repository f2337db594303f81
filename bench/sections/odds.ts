import { calculate } from '@smogon/calc';
import { createRules } from 'gen2vm';
import { damageRange, stepOdds } from 'gen2vm/testing';
import { inputsOf } from '../contenders/calc.js';
import { battleOf } from '../contenders/gen2vm-odds.js';
import { apart, duel } from '../duel.js';
import { type Heading, race, type Row, type Section, type Work } from '../measure.js';

const ATTACKERS = ['Tauros', 'Zapdos', 'Machamp', 'Starmie', 'Tyranitar', 'Exeggutor'];
const DEFENDERS = ['Snorlax', 'Suicune', 'Umbreon', 'Miltank', 'Vaporeon'];
const PLAIN_MOVES = ['Strength', 'Surf', 'Earthquake', 'Drill Peck'];
const TURN_MOVES = ['Body Slam', 'Thunderbolt', 'Fury Attack', 'Splash'];

const rules = createRules();
const hits = ATTACKERS.flatMap((attacker) =>
  DEFENDERS.flatMap((defender) => PLAIN_MOVES.map((move) => ({ attacker, defender, move }))),
);

/** The cartridge rounds a double matchup in another order, which can move a figure by 1 HP. */
function checkAgreement(): void {
  for (const hit of hits) {
    const { min, max } = damageRange(battleOf(rules, hit, PLAIN_MOVES), 0, hit.move);
    const [low, high] = calculate(...inputsOf(hit)).range();
    if (Math.abs(min - low) > 1 || Math.abs(max - high) > 1)
      throw new Error(`${hit.move} does ${min} to ${max}, but @smogon/calc says ${low} to ${high}.`);
  }
}

function turn(p1: string, p2: string): Work {
  const battle = battleOf(rules, { attacker: 'Tauros', defender: 'Snorlax' }, TURN_MOVES);
  return () => {
    if (!stepOdds(battle, p1, p2).exact) throw new Error(`${p1} and ${p2} did not fit the budget.`);
    return 1;
  };
}

export const section: Section = {
  title: 'Odds, against @smogon/calc',
  async run(options) {
    checkAgreement();
    const against = (heading: Heading, job: 'range' | 'rolls'): Promise<Row> =>
      duel(heading, options, apart('gen2vm-odds', { job, hits }), apart('calc', { job, hits }, { peer: true }));
    return [
      await against({ measure: 'Range of a plain hit', unit: 'ranges/s', must: 2 }, 'range'),
      await against({ measure: 'All 39 rolls of a plain hit', unit: 'hits/s' }, 'rolls'),
      await race({ measure: 'Every outcome, a hit each', unit: 'turns/s' }, options, turn('Body Slam', 'Thunderbolt')),
      await race(
        { measure: 'Every outcome, two to five hits', unit: 'turns/s' },
        options,
        turn('Fury Attack', 'Splash'),
      ),
    ];
  },
};
