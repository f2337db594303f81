import type { Team } from '../data/member.js';
import type { Content } from '../data/rows.js';
import { excerpt, quote } from '../data/text.js';
import { checkPartySize } from './build.js';
import type { DraftTeam } from './draft.js';
import { checkingMember, TeamError } from './errors.js';
import { looksLikeJson, readJson } from './json.js';
import { MAX_TEAM_NAME_LENGTH, MAX_TEXT_LENGTH } from './limits.js';
import { withSharedOrigin } from './origin.js';
import { readPaste } from './paste.js';
import { resolveMember, type ChosenDvs } from './resolve.js';
import { hasStatExpAsEvs } from './training.js';

const MAX_LISTED_TEAMS = 10;

export interface NamedTeam {
  readonly name?: string;
  readonly members: Team;
}

export type ParsedTeams = readonly NamedTeam[] & {
  /** A sentence for each team that was left out, such as an empty one or another generation's. */
  readonly skipped: readonly string[];
};

export function readDrafts(content: Content, text: string): DraftTeam[] {
  if (typeof text !== 'string') throw new TeamError(`A team file must be given as text, but is ${quote(text)}.`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new TeamError(`A file holds at most ${MAX_TEXT_LENGTH} characters. Split it.`);
  }
  const plain = undoCopying(text);
  const uncommented = plain.replace(/^[ \t]*(?:\/\/|# ).*/gm, '');
  const drafts = looksLikeJson(uncommented) ? readJson(uncommented) : readPaste(content, plain);
  if (drafts.length === 0) throw new TeamError('The file is empty. Paste a team into it.');
  return drafts;
}

/** Reads every team in a Showdown paste, a packed team, JSON, or a backup in any of these. */
export function parseTeams(content: Content, text: string): ParsedTeams {
  const drafts = readDrafts(content, text);
  const chosen: ChosenDvs = new Map();
  const teams = drafts.filter(({ members }) => members.length > 0).map((draft) => resolveTeam(content, draft, chosen));
  if (teams.length === 0) refuseUnplayable(drafts);
  const skipped = drafts.flatMap((draft, index) => (draft.members.length > 0 ? [] : describeSkipped(draft, index)));
  withSharedOrigin(teams, (other) => parseTeams(other, text));
  // Not enumerable, so that the result is still a plain list to compare or to write as JSON.
  return Object.freeze(Object.defineProperty(teams, 'skipped', { value: Object.freeze(skipped) })) as ParsedTeams;
}

function describeSkipped({ name, unread = 'it is empty' }: DraftTeam, index: number): string {
  return `Skipped team ${name ? quote(name) : index + 1}: ${unread}.`;
}

function refuseUnplayable(drafts: readonly DraftTeam[]): never {
  const other = drafts.find(({ unread }) => unread);
  if (!other) throw new TeamError('The team is empty. Add at least one Pokémon.', drafts[0]!.line);
  const which = other.name ? `Team ${quote(other.name)}` : 'The team';
  throw new TeamError(`${which} is not played, since ${other.unread}. To play it, make its format "gen2".`, other.line);
}

export function parseTeam(content: Content, text: string): Team {
  return onlyTeam(parseTeams(content, text));
}

export function onlyTeam(teams: readonly NamedTeam[]): Team {
  if (teams.length === 1) return teams[0]!.members;
  const names = teams.slice(0, MAX_LISTED_TEAMS).map(({ name, members }) => {
    return name ? quote(name) : `one led by ${members[0]!.species}`;
  });
  if (teams.length > names.length) names.push(`and ${teams.length - names.length} more`);
  throw new TeamError(`The file holds ${teams.length} teams: ${names.join(', ')}. Put one in a file of its own.`);
}

/** Removes what editors, web pages and chat programs add to text. Every line keeps its number. */
function undoCopying(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\uFEFF\u200B\u200E\u200F\u2060\u00AD]/g, '')
    .replace(/[\u00A0\u2000-\u200A\u202F\u3000]/g, ' ')
    .replace(/```(?:[a-z]+ *$)?|^> |^>$/gm, '');
}

function resolveTeam(content: Content, { name, line, members }: DraftTeam, chosen: ChosenDvs): NamedTeam {
  checkPartySize(members.length, line);
  const hasStatExp = members.some(hasStatExpAsEvs);
  const resolved = members.map((draft, slot) => {
    const origin = { ...draft, slot, species: draft.stated.species ?? draft.stated.name };
    return checkingMember(origin, () => resolveMember(content, draft, chosen, hasStatExp).member);
  });
  return Object.freeze({
    ...(name && { name: excerpt(name, MAX_TEAM_NAME_LENGTH) }),
    members: Object.freeze(resolved),
  });
}
