import { type Battle, createRules, type Rules } from 'gen2vm';
import { damageOdds, damageRange } from 'gen2vm/testing';
import type { Work } from '../measure.js';
import { each } from './contend.js';
import type { Hit, OddsTask } from './task.js';

const PLAIN_HIT = { given: { critical: false } };

export function battleOf(rules: Rules, { attacker, defender }: Omit<Hit, 'move'>, moves: string[]): Battle {
  return rules.createBattle({ teams: [[{ species: attacker, moves }], [{ species: defender, moves }]], seed: 0 });
}

export function prepare({ job, hits }: OddsTask): Work {
  const rules = createRules();
  const cases = hits.map((hit) => ({ battle: battleOf(rules, hit, [hit.move]), move: hit.move }));
  if (job === 'range') return each(cases, ({ battle, move }) => damageRange(battle, 0, move));
  return each(cases, ({ battle, move }) => damageOdds(battle, 0, move, PLAIN_HIT));
}
