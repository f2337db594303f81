import type { Team } from '../data/member.js';
import type { Content } from '../data/rows.js';
import { excerpt, quote } from '../data/text.js';
import { checkPartySize } from './build.js';
import type { DraftTeam } from './draft.js';
import { checkingMember, TeamError } from './errors.js';
import { looksLikeJson, readJson } from './json.js';
import { MAX_TEXT_LENGTH } from './limits.js';
import { withSharedOrigin } from './origin.js';
import { readPaste } from './paste.js';
import { resolveMember, type ChosenDvs } from './resolve.js';

const MAX_LISTED_TEAMS = 10;

export interface NamedTeam {
  readonly name?: string;
  readonly members: Team;
}

/** Reads every team in a Showdown paste, a packed team, JSON, or a backup in any of these. */
export function parseTeams(content: Content, text: string): readonly NamedTeam[] {
  if (typeof text !== 'string') throw new TeamError(`A team file must be given as text, but is ${quote(text)}.`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new TeamError(`A file holds at most ${MAX_TEXT_LENGTH} characters. Split it.`);
  }
  const plain = undoCopying(text);
  const drafts = looksLikeJson(plain) ? readJson(plain) : readPaste(content, plain);
  if (drafts.length === 0) throw new TeamError('The file is empty. Paste a team into it.');
  const chosen: ChosenDvs = new Map();
  const teams = Object.freeze(drafts.map((draft) => resolveTeam(content, draft, chosen)));
  return withSharedOrigin(teams, (other) => parseTeams(other, text));
}

export function parseTeam(content: Content, text: string): Team {
  const teams = parseTeams(content, text);
  if (teams.length === 1) return teams[0]!.members;
  const names = teams.slice(0, MAX_LISTED_TEAMS).map(({ name, members }) => {
    return name ? quote(name) : `one led by ${members[0]!.species}`;
  });
  if (teams.length > names.length) names.push(`and ${teams.length - names.length} more`);
  throw new TeamError(`The file holds ${teams.length} teams: ${names.join(', ')}. Put one in a file of its own.`);
}

/** Removes comments, and what editors, web pages and chat programs add to text. Every line keeps its number. */
function undoCopying(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\uFEFF\u200B\u200E\u200F\u2060\u00AD]/g, '')
    .replace(/[\u00A0\u2000-\u200A\u202F\u3000]/g, ' ')
    .replace(/```(?:[a-z]+ *$)?|^> |^>$/gm, '')
    .replace(/^[ \t]*(?:\/\/|# ).*/gm, '');
}

function resolveTeam(content: Content, { name, line, members }: DraftTeam, chosen: ChosenDvs): NamedTeam {
  checkPartySize(members.length, line);
  const resolved = members.map((draft, slot) => {
    const origin = { ...draft, slot, species: draft.stated.species ?? draft.stated.name };
    return checkingMember(origin, () => resolveMember(content, draft, chosen));
  });
  return Object.freeze({ ...(name && { name: excerpt(name) }), members: Object.freeze(resolved) });
}
