import { Gen2Error, messageOf } from '../../../data/errors.js';
import { MAX_MOVES, MAX_PARTY, type MemberSpec, type Team } from '../../../data/member.js';
import type { SpeciesRow } from '../../../data/rows.js';
import type { Rules } from '../../../mods/rules.js';
import { Prng } from '../../../state/generator.js';
import { TeamError } from '../../../teams/errors.js';

/** Each is built once, when it is first drawn, since that takes as long as playing a few battles. */
const TEAM_COUNT = 1000;
const TRIES = 100;

function sample<T>(values: readonly T[], count: number, prng: Prng): T[] {
  const left = [...values];
  return Array.from({ length: Math.min(count, left.length) }, () => left.splice(prng.nextBelow(left.length), 1)[0]!);
}

const learntBy = ({ learnset }: SpeciesRow): string[] => [...new Set(learnset.map(([, move]) => move))];

function buildTeam(rules: Rules, species: readonly SpeciesRow[], prng: Prng): Team {
  const member = (row: SpeciesRow): MemberSpec => ({
    species: row.name,
    moves: sample(learntBy(row), MAX_MOVES, prng),
  });
  for (let tries = 1; ; tries++) {
    try {
      return rules.buildTeam(sample(species, MAX_PARTY, prng).map(member));
    } catch (error) {
      if (error instanceof TeamError && tries < TRIES) continue;
      throw new Gen2Error(
        'invalid_team',
        `Give "teams", since random ones do not suit these rules: ${messageOf(error)}`,
      );
    }
  }
}

/** Draws teams of six fully evolved Pokémon at level 100, each with four of its level-up moves. */
export function randomTeams(rules: Rules): (prng: Prng) => Team {
  const species = rules.content.species.all.filter(
    (row) => row.evolutions.length === 0 && learntBy(row).length >= MAX_MOVES,
  );
  const teams = new Array<Team | undefined>(TEAM_COUNT);
  return (prng) => {
    const number = prng.nextBelow(TEAM_COUNT);
    return (teams[number] ??= buildTeam(rules, species, new Prng().seed(number, ' team')));
  };
}
