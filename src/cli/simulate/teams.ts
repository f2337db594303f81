import { Gen2Error, type Rules } from '../../index.js';
import type { RunCode } from '../../node/sim/run-code.js';
import { teamFilesAt } from '../../node/team-folders.js';
import { type LoadedTeam, loadTeams } from '../../node/teams.js';
import { oneSidedTeam } from '../../sim/plan.js';
import { tell } from '../output.js';

type Names = readonly string[];

function filesAt(source: string): string[] {
  // The refusal of a missing file would repeat the URL, and any password in it.
  if (/^rediss?:/.test(source)) throw new Gen2Error('invalid_options', 'A Redis URL needs --queue before it.');
  return teamFilesAt(source, tell);
}

function tryTeams(
  rules: Rules,
  source: string,
  onSkip: (sentence: string) => void,
  party?: Names,
): LoadedTeam[] | Gen2Error {
  try {
    return loadTeams(rules, source, onSkip, party);
  } catch (error) {
    if (error instanceof Gen2Error && error.code === 'invalid_team') return error;
    throw error;
  }
}

/** The teams in some files and folders, in order. `party` picks from the first. */
export function gatherTeams({ rules, compareWith }: RunCode, sources: readonly string[], party?: Names): LoadedTeam[] {
  return sources.flatMap(filesAt).flatMap((source, place) => {
    const teams = tryTeams(rules, source, tell, place === 0 ? party : undefined);
    if (Array.isArray(teams)) return teams;
    throw compareWith && Array.isArray(tryTeams(compareWith, source, () => {}))
      ? oneSidedTeam('only with', teams)
      : teams;
  });
}
