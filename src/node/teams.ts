import { parse } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Gen2Error, inContext } from '../data/errors.js';
import type { Team } from '../data/member.js';
import { printable } from '../data/text.js';
import type { Rules } from '../mods/rules.js';
import { buildTeam } from '../teams/build.js';
import { withOrigin } from '../teams/origin.js';
import { parsePlayer } from '../teams/player/parse.js';
import { pickParty } from '../teams/player/pick.js';
import { type Player, toMemberSpec } from '../teams/player/player.js';
import { readSaveFile } from '../teams/save/read.js';
import { SAVE_SIZE } from '../teams/save/refusals.js';
import { decodeText, MEGABYTE, readBytes } from './files.js';

const MAX_TEAM_FILE_SIZE = 16 * MEGABYTE;
const TRAINER = /^trainer:/i;
/** What emulators call their saves and their save states. */
const SAVE_EXTENSION = /\.(sav|srm|saveram|sa\d|dat|state\d*|ss\d|sn\d|s\d|sgm)$/i;

export interface LoadedTeam {
  /** From the file's own heading, or else from its name. */
  readonly name: string;
  readonly members: Team;
}

export interface LoadedPlayer extends Player {
  /** From the file's name. */
  readonly name: string;
}

export interface PlayerOptions {
  /** Picks and orders the party, by nickname or species, from the party and boxes. */
  readonly party?: readonly string[];
  /** Hears of each thing that is left out. The default writes to stderr. */
  readonly onSkip?: (sentence: string) => void;
}

/** A file, read once since it may be a pipe. A trainer has neither text nor a save. */
export interface TeamSource {
  readonly source: string;
  readonly text?: string;
  readonly save?: Required<Player>;
  /** The names to pick, which a save has already had applied. */
  readonly party?: PlayerOptions['party'];
}

export function tellOnStderr(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

/** Every save has one of these bytes, and UTF-8 text has neither. A save may open with what looks like UTF-16's mark. */
function isSave(path: string, bytes: Uint8Array): boolean {
  const isBinary = bytes.includes(0) || bytes.includes(0xff);
  if (SAVE_EXTENSION.test(path)) return isBinary || bytes.length === 0;
  return isBinary && bytes.length >= SAVE_SIZE && !getBOMEncoding(bytes);
}

export function openTeamSource(rules: Rules, source: string, options: PlayerOptions): TeamSource {
  const { party, onSkip = tellOnStderr } = options;
  if (TRAINER.test(source)) return { source, party };
  const bytes = readBytes(source, MAX_TEAM_FILE_SIZE);
  if (!isSave(source, bytes)) return { source, text: decodeText(source, bytes), party };
  const { notes, ...save } = inContext(source, () => readSaveFile(rules.content, bytes));
  for (const sentence of notes) onSkip(`${source}: ${sentence}`);
  return { source, save: party ? inContext(source, () => pickParty(save, party)) : save };
}

function wholeTeamsIn(rules: Rules, { source, text, save }: TeamSource, onSkip = tellOnStderr): LoadedTeam[] {
  const fileName = parse(source).name;
  if (save) {
    const specs = save.party.map(toMemberSpec);
    const members = inContext(source, () => rules.buildTeam(specs));
    return [{ name: fileName, members: withOrigin(members, (content) => buildTeam(content, specs)) }];
  }
  if (text === undefined) {
    const { name = source, members } = rules.trainerTeam(source.replace(TRAINER, ''));
    return [{ name, members }];
  }
  const teams = inContext(source, () => rules.parseTeams(text));
  for (const sentence of teams.skipped) onSkip(`${source}: ${sentence}`);
  return teams.map(({ name, members }, index) => ({
    name: name ?? (teams.length > 1 ? `${fileName} ${index + 1}` : fileName),
    members,
  }));
}

export function teamsIn(rules: Rules, opened: TeamSource, onSkip = tellOnStderr): LoadedTeam[] {
  const { source, party } = opened;
  return wholeTeamsIn(rules, opened, onSkip).map(({ name, members }) => ({
    name,
    members: party ? inContext(source, () => pickParty({ party: members, boxed: [] }, party).party) : members,
  }));
}

/**
 * Every team in a file, the party in a save, or that of a trainer named as `trainer:Whitney`. `onSkip` hears of each
 * thing left out, and `party` picks from each.
 */
export function loadTeams(
  rules: Rules,
  source: string,
  onSkip = tellOnStderr,
  party?: PlayerOptions['party'],
): LoadedTeam[] {
  return teamsIn(rules, openTeamSource(rules, source, { onSkip, party }), onSkip);
}

/** As `loadTeams`, where exactly one team is wanted. */
export function loadTeam(rules: Rules, source: string, { onSkip, party }: PlayerOptions = {}): LoadedTeam {
  const [team, ...others] = loadTeams(rules, source, onSkip, party);
  if (others.length === 0) return team!;
  throw new Gen2Error(
    'invalid_team',
    `${source} holds ${others.length + 1} teams, but one is needed here. Put it in a file of its own.`,
  );
}

/** What a save, a team file or `trainer:NAME` states of the player's side of a story battle. */
export function loadPlayer(rules: Rules, source: string, options: PlayerOptions = {}): LoadedPlayer {
  const opened = openTeamSource(rules, source, options);
  const { text, save } = opened;
  const { name } = parse(source);
  if (save) return { name, ...save };
  const pick = (player: LoadedPlayer): LoadedPlayer => (options.party ? pickParty(player, options.party) : player);
  if (text !== undefined) return inContext(source, () => pick({ name, ...parsePlayer(rules.content, text) }));
  const [trainer] = wholeTeamsIn(rules, opened);
  return pick({ name: trainer!.name, party: trainer!.members, boxed: [] });
}
