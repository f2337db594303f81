import { BOTS, createRules, plannerBot, type Rules } from 'gen2vm';
import { leaderFights, lossesOf } from '../leader-fights.js';
import { figureOf, type Row, type Section } from '../measure.js';
import { shortfall, SMALL_FIGHTS } from '../small-fights.js';

const SMALL_BATTLES = 100;
const LEADER_FIGHTS = 44;
const GREEDY_BATTLES = 50;
const PLANNER_BATTLES = 25;

function smallFights(rules: Rules): Row[] {
  return Object.entries(SMALL_FIGHTS).map(([name, terms]) => {
    const { optimum, gaps } = shortfall(rules, terms, [plannerBot(), BOTS.greedy], SMALL_BATTLES);
    const [ours, peer] = gaps.map((gap) => figureOf([100 * gap]));
    const measure = `${name}: below the optimum of ${(100 * optimum).toFixed(1)}% (at most 2)`;
    return { measure, unit: 'points', ours: ours!, peer: peer! };
  });
}

/** The planner was tuned on the fights of another seed. Those here are picked on battles that are not counted. */
function leaders(rules: Rules): Row {
  const fights = leaderFights(rules, 'benchmark');
  let [ours, peer] = [0, 0];
  for (let count = 0; count < LEADER_FIGHTS; count++) {
    const { value: next } = fights.next();
    ours += (100 * lossesOf(rules, next, 'planner', PLANNER_BATTLES, `${count}`)) / PLANNER_BATTLES / LEADER_FIGHTS;
    peer += (100 * lossesOf(rules, next, 'greedy', GREEDY_BATTLES, `${count}`)) / GREEDY_BATTLES / LEADER_FIGHTS;
  }
  return {
    measure: `${LEADER_FIGHTS} leader fights that greedy finds close`,
    unit: '% lost',
    ours: figureOf([ours]),
    peer: figureOf([peer]),
    ratio: figureOf([peer / ours]),
    must: 1.5,
    goal: 2,
  };
}

export const section: Section = {
  title: 'The planner, against greedy',
  run() {
    const rules = createRules();
    return [...smallFights(rules), leaders(rules)];
  },
};
