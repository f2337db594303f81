import type { Rules, Team } from 'gen2vm';
import { loadPool } from 'gen2vm/node';
import { competitivePairings, randomPairings } from '../../bench/workload.js';
import { Prng } from '../../src/state/generator.js';

/** The benchmark measures on the competitive teams from this one on. */
const TUNING_TEAMS = 200;

/** Mostly teams of the sets that are commonest in OU, with some of other kinds so that rare conditions come up too. */
export function drawnTeams(rules: Rules): () => Team {
  const prng = new Prng().seed('teams');
  const pick = <T>(list: readonly T[]): T => list[prng.nextBelow(list.length)]!;
  const sets = loadPool(rules, ['smogon']).flat();
  const competitive = competitivePairings(rules).slice(0, TUNING_TEAMS);
  const random = randomPairings(rules, { items: true, seed: 'fit' });
  return () => {
    const kind = prng.nextFraction();
    if (kind < 0.3) return pick(kind < 0.1 ? random : competitive)[0];
    const members = new Set<Team[number]>();
    while (members.size < 6) members.add(pick(sets));
    return rules.buildTeam([...members]);
  };
}

export function teamsIn(rules: Rules, folder: string): () => Team {
  const prng = new Prng().seed('teams');
  const teams = loadPool(rules, [folder]);
  return () => teams[prng.nextBelow(teams.length)]!;
}
