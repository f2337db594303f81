import { isRecord } from '../data/json.js';
import { quote } from '../data/text.js';
import { parseWrittenJson } from '../data/written-json.js';
import { suggest } from '../data/names.js';
import { checkPartySize } from './build.js';
import { checkTeamCount, readNumber, reasonToSkip, type DraftMember, type DraftTeam } from './draft.js';
import { TeamError } from './errors.js';
import { MAX_JSON_DEPTH } from './limits.js';
import { MAX_EV } from './stats.js';

/** Stricter than a first bracket, which could also open a nickname. */
const JSON_START = /^\s*(?:\[\s*(?:[[\]{"]|$)|\{\s*(?:["'“}]|\w+\s*:|$))/;
const STRING_OR_LINE_END = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\n/g;
// prettier-ignore
const NUMERIC_KEYS = [
  'level', 'happiness', 'ppUps', 'movePpUps', 'ivs', 'evs', 'dvs', 'statExp', 'stats', 'storedStats', 'exp', 'hp', 'pp',
  'maxPp', 'sleepCounter', 'box',
];
const TEAM_KEYS = ['members', 'team', 'pokemon', 'data', 'party'];
const BELONGINGS = ['badges', 'style', 'bag'];
/** What exporters write beside a team's Pokémon, or beside a list of teams. Any other key may have been meant to count. */
// prettier-ignore
const LABEL_KEYS = [
  'name', 'title', 'format', 'tier', 'author', 'folder', 'description', 'notes', 'comment', 'tags', 'id', 'url', 'source',
  'date', 'version', '$schema', 'boxed', ...BELONGINGS,
];

export function looksLikeJson(text: string): boolean {
  return JSON_START.test(text);
}

/** Reads one Pokémon, one team, a list of teams, or an object whose `teams` is such a list. */
export function readJson(text: string): DraftTeam[] {
  const json = parse(text);
  const teams = listTeams(json);
  const { boxed, belongings } = readPlayer(json);
  checkTeamCount(teams.length);
  // JSON.parse keeps no positions, but the nth "species" key is the nth Pokémon's wherever each has exactly one.
  const speciesLines = linesOfSpecies(text);
  const count = teams.reduce((sum, { sets }) => sum + sets.length, 0);
  const lines = count === speciesLines.length ? speciesLines.reverse() : [];
  return teams.map(({ name, sets, unread }) => {
    if (unread) return { name, unread, members: [], line: lines.splice(lines.length - sets.length).at(-1) };
    if (sets.length > 0) checkPartySize(sets.length, lines.at(-1));
    return { name, line: lines.at(-1), members: sets.map((set) => readMember(set, lines.pop())), boxed, belongings };
  });
}

/** What `gen2vm team --json` writes of a save beside its party. */
function readPlayer(json: unknown): Pick<DraftTeam, 'boxed' | 'belongings'> {
  if (!isRecord(json)) return {};
  const { boxed = [] } = json;
  if (!Array.isArray(boxed)) throw new TeamError(`"boxed" must be a list of Pokémon, but is ${quote(boxed)}.`);
  return {
    boxed: boxed.map((set) => readMember(set, undefined)),
    belongings: Object.fromEntries(Object.entries(json).filter(([key]) => BELONGINGS.includes(key))),
  };
}

function linesOfSpecies(text: string): number[] {
  const lines: number[] = [];
  let line = 1;
  for (const [token] of text.matchAll(STRING_OR_LINE_END)) {
    if (token === '\n') line++;
    else if (token === '"species"') lines.push(line);
  }
  return lines;
}

function parse(text: string): unknown {
  return parseWrittenJson(text, MAX_JSON_DEPTH, (problem, line) => {
    throw new TeamError(
      problem.replace(/^(this|it) /, (word) => word[0]!.toUpperCase() + word.slice(1)),
      line,
    );
  });
}

function listTeams(json: unknown): { name?: string; unread?: string; sets: unknown[] }[] {
  const root = isRecord(json) && 'teams' in json ? checkLabels(json, 'teams').teams : json;
  const several = Array.isArray(root) && setsOf(root[0]) !== undefined;
  return (several ? (root as unknown[]) : [root]).map((team) => {
    const sets = setsOf(team);
    if (!sets || !isRecord(team)) return { sets: sets ?? [team] };
    const {
      title,
      name = title,
      format,
    } = checkLabels(
      team,
      TEAM_KEYS.find((key) => team[key] === sets)!,
    );
    return { name: typeof name === 'string' ? name : undefined, unread: reasonToSkip(format), sets };
  });
}

function checkLabels(record: Record<string, unknown>, listKey: string): Record<string, unknown> {
  const stray = Object.keys(record).find((key) => key !== listKey && !LABEL_KEYS.includes(key));
  if (stray === undefined) return record;
  const advice = suggest(stray, LABEL_KEYS) || ' Remove it, or state it on each Pokémon.';
  throw new TeamError(`${quote(stray)} means nothing beside "${listKey}".${advice}`);
}

function setsOf(team: unknown): unknown[] | undefined {
  return (isRecord(team) ? TEAM_KEYS.map((key) => team[key]) : [team]).find(Array.isArray);
}

function readMember(set: unknown, line: number | undefined): DraftMember {
  if (!isRecord(set)) {
    throw new TeamError(`A Pokémon must be an object with species and moves, but one is ${quote(set)}.`, line);
  }
  // Exporters write null or "" for what was never set, an empty move slot included.
  const stated = Object.fromEntries(Object.entries(set).filter(([, value]) => isSet(value)));
  if (Array.isArray(stated.moves)) stated.moves = stated.moves.filter(isSet);
  for (const key of NUMERIC_KEYS) stated[key] &&= unquoteNumbers(stated[key]);
  return { stated, unlistedEv: MAX_EV, line };
}

/** Forms and spreadsheets export their numbers as text. */
function unquoteNumbers(value: unknown): unknown {
  if (typeof value === 'string') return readNumber(value);
  if (Array.isArray(value)) return value.map(unquoteNumbers);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unquoteNumbers(inner)]));
}

function isSet(value: unknown): boolean {
  return value !== null && value !== '';
}
