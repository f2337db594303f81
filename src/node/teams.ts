import { parse } from 'node:path';
import { Gen2Error, inContext } from '../data/errors.js';
import type { Team } from '../data/member.js';
import { printable } from '../data/text.js';
import type { Rules } from '../mods/rules.js';
import { MEGABYTE, readText } from './files.js';

const MAX_TEAM_FILE_SIZE = 16 * MEGABYTE;
const TRAINER = /^trainer:/i;

export interface LoadedTeam {
  /** From the file's own heading, or else from its name. */
  readonly name: string;
  readonly members: Team;
}

function tellOnStderr(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

/** Every team in a file, or the party of a trainer named as `trainer:Whitney`. `onSkip` hears of each team left out. */
export function loadTeams(rules: Rules, source: string, onSkip = tellOnStderr): LoadedTeam[] {
  if (TRAINER.test(source)) {
    const { name = source, members } = rules.trainerTeam(source.replace(TRAINER, ''));
    return [{ name, members }];
  }
  const text = readText(source, MAX_TEAM_FILE_SIZE);
  const teams = inContext(source, () => rules.parseTeams(text));
  for (const sentence of teams.skipped) onSkip(`${source}: ${sentence}`);
  const fileName = parse(source).name;
  return teams.map(({ name, members }, index) => ({
    name: name ?? (teams.length > 1 ? `${fileName} ${index + 1}` : fileName),
    members,
  }));
}

/** As `loadTeams`, where exactly one team is wanted. */
export function loadTeam(rules: Rules, source: string): LoadedTeam {
  const [team, ...others] = loadTeams(rules, source);
  if (others.length === 0) return team!;
  throw new Gen2Error(
    'invalid_team',
    `${source} holds ${others.length + 1} teams, but one is needed here. Put it in a file of its own.`,
  );
}
