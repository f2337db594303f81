import { createRequire } from 'node:module';
import { Gen2Error, inContext } from '../data/errors.js';
import { isRecord } from '../data/json.js';
import type { Team } from '../data/member.js';
import type { Rules } from '../mods/rules.js';
import { TeamError } from '../teams/errors.js';
import { MEGABYTE, readText } from './files.js';
import { teamFilesAt } from './team-folders.js';
import { loadTeams, tellOnStderr } from './teams.js';

const MAX_SETS_FILE_SIZE = 16 * MEGABYTE;
const SMOGON = 'smogon';

/** By species, and then by the set's name. */
type Sets = Readonly<Record<string, Readonly<Record<string, object>>>>;

/** A set that these rules refuse is one that the foe cannot have, so it is left out. */
function teamsOfOne(rules: Rules, sets: Sets): Team[] {
  return Object.entries(sets).flatMap(([species, named]) =>
    Object.values(named ?? {}).flatMap((set) => {
      try {
        return [rules.parseTeam(JSON.stringify([{ ...set, species }]))];
      } catch (error) {
        if (error instanceof TeamError) return [];
        throw error;
      }
    }),
  );
}

/** Only the sets from usage figures, which are under the MIT licence. Those from Smogon's analyses are not. */
function smogonsSets(): Sets {
  try {
    return (createRequire(import.meta.url)('@smogon/sets/gen2ou.json') as { stats: Sets }).stats;
  } catch (error) {
    const advice = 'needs the package @smogon/sets beside gen2vm. Run: npm install @smogon/sets';
    throw new Gen2Error('invalid_options', `The pool "${SMOGON}" ${advice}`, { cause: error });
  }
}

/** The groups of sets in a file laid out as those of `@smogon/sets` are. Undefined for any other file. */
function setsInFile(path: string): Sets[] | undefined {
  if (!/\.json$/i.test(path)) return undefined;
  const text = readText(path, MAX_SETS_FILE_SIZE);
  if (!/^\s*\{\s*"(dex|stats)"\s*:\s*\{/.test(text)) return undefined;
  try {
    return Object.values(JSON.parse(text) as object).filter(isRecord) as Sets[];
  } catch (error) {
    throw new Gen2Error('invalid_team', `${path} is not valid JSON.`, { cause: error });
  }
}

function teamsAt(rules: Rules, source: string, onSkip: (sentence: string) => void): Team[] {
  if (source === SMOGON) return teamsOfOne(rules, smogonsSets());
  return teamFilesAt(source, onSkip).flatMap((file, _, { length }) => {
    const groups = setsInFile(file);
    if (groups) return inContext(file, () => groups.flatMap((sets) => teamsOfOne(rules, sets)));
    try {
      return loadTeams(rules, file, onSkip).map(({ members }) => members);
    } catch (error) {
      // One bad team among a folder's many is no reason to guess without the rest.
      if (length === 1 || !(error instanceof Gen2Error && error.code === 'invalid_team')) throw error;
      onSkip(`Left out of the pool: ${error.message}`);
      return [];
    }
  });
}

/** A pool to guess from. Each source is a team file, a folder of them, a file of Smogon's sets, or `smogon`. */
export function loadPool(rules: Rules, sources: readonly string[], onSkip = tellOnStderr): Team[] {
  return sources.flatMap((source) => {
    const teams = teamsAt(rules, source, onSkip);
    if (teams.length === 0) throw new Gen2Error('invalid_team', `${source} holds no team that these rules allow.`);
    return teams;
  });
}
