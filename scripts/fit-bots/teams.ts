import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { MemberSpec, Rules, Team } from 'gen2vm';
import { loadTeams } from 'gen2vm/node';
import { competitivePairings, randomPairings } from '../../bench/workload.js';
import { Prng } from '../../src/state/generator.js';

/** The benchmark measures on the competitive teams from this one on. */
const TUNING_TEAMS = 200;

type UsageSets = Record<string, Record<string, Pick<MemberSpec, 'moves' | 'item'>>>;

/** The commonest set of each Pokémon on Showdown's OU ladder. The package's other sets are not free to use. */
function ladderSets(rules: Rules): Team {
  const { stats } = createRequire(import.meta.url)('@smogon/sets/gen2ou.json') as { stats: UsageSets };
  return Object.entries(stats).flatMap(([species, sets]) =>
    Object.values(sets).flatMap(({ moves, item }) =>
      rules.parseTeam([item ? `${species} @ ${item}` : species, ...moves.map((move) => `- ${move}`)].join('\n')),
    ),
  );
}

/** Mostly OU teams, with some of other kinds so that rare conditions come up too. */
export function drawnTeams(rules: Rules): () => Team {
  const prng = new Prng().seed('teams');
  const pick = <T>(list: readonly T[]): T => list[prng.nextBelow(list.length)]!;
  const sets = ladderSets(rules);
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
  const files = readdirSync(folder).sort();
  const teams = files.flatMap((file) => loadTeams(rules, join(folder, file)));
  return () => teams[prng.nextBelow(teams.length)]!.members;
}
