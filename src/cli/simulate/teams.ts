import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Gen2Error, type Rules } from '../../index.js';
import { fileError } from '../../node/files.js';
import type { RunCode } from '../../node/sim/run-code.js';
import { type LoadedTeam, loadTeams } from '../../node/teams.js';
import { oneSidedTeam } from '../../sim/plan.js';
import { tell } from '../output.js';

const TEAM_FILE = /\.(txt|json|sav|srm|\w+_team)$/i;

/** A folder's files are sorted by code unit, not by locale, so that a seed means the same on every machine. */
function filesAt(source: string): string[] {
  // The refusal of a missing file would repeat the URL, and any password in it.
  if (/^rediss?:/.test(source)) throw new Gen2Error('invalid_options', 'A Redis URL needs --queue before it.');
  try {
    if (!statSync(source, { throwIfNoEntry: false })?.isDirectory()) return [source];
    const names = readdirSync(source).filter((name) => !name.startsWith('.'));
    const files = names.filter((name) => TEAM_FILE.test(name)).sort();
    if (files.length === 0)
      throw new Gen2Error('invalid_team', `${source} holds no .txt, .json, .sav or .gen2ou_team file.`);
    const skipped = names.filter((name) => !TEAM_FILE.test(name));
    if (skipped.length > 0)
      tell(`Skipped in ${source}, as not .txt, .json, .sav or .gen2ou_team: ${skipped.join(', ')}`);
    return files.map((name) => join(source, name));
  } catch (error) {
    throw fileError('read', source, error);
  }
}

function tryTeams(rules: Rules, source: string, onSkip: (sentence: string) => void): LoadedTeam[] | Gen2Error {
  try {
    return loadTeams(rules, source, onSkip);
  } catch (error) {
    if (error instanceof Gen2Error && error.code === 'invalid_team') return error;
    throw error;
  }
}

/** The teams in some files and folders, in order. */
export function gatherTeams({ rules, compareWith }: RunCode, sources: readonly string[]): LoadedTeam[] {
  return sources.flatMap(filesAt).flatMap((source) => {
    const teams = tryTeams(rules, source, tell);
    if (Array.isArray(teams)) return teams;
    throw compareWith && Array.isArray(tryTeams(compareWith, source, () => {}))
      ? oneSidedTeam('only with', teams)
      : teams;
  });
}
