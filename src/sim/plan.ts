import { Gen2Error, refuseOption } from '../data/errors.js';
import type { MemberSpec, Team } from '../data/member.js';
import { excerpt } from '../data/text.js';
import { DEFAULT_TURN_LIMIT, type Rules } from '../mods/rules.js';
import { isWithin } from '../state/codec.js';
import type { Seed } from '../state/generator.js';
import { TeamError } from '../teams/errors.js';
import { reread } from '../teams/origin.js';
import { builtInBot } from './bots/built-in.js';
import { type Bot, BOTS } from './bots/index.js';
import { closedSheets } from './bots/seat.js';
import { MATCHUP_WIDTH } from './cards.js';
import { LinkReferee } from './referee.js';
import type { Simulation } from './results.js';
import type { Run } from './run.js';
import { type Pair, roundRobin } from './schedule.js';
import { summarize } from './summary.js';
import type { Pool } from './worlds/guesser.js';

export const DEFAULT_BATTLES = 1000;
export const DEFAULT_BOT = 'greedy';
const MAX_SIMULATED_TEAMS = 500;
// Totals must stay whole numbers that a double holds exactly.
export const MAX_BATTLES = 1_000_000_000;
export const MAX_SIMULATED_TURNS = 1_000_000;

/** A list of Pokémon, alone or with a name. */
export type SimulatedTeam =
  readonly MemberSpec[] | { readonly name?: string | undefined; readonly members: readonly MemberSpec[] };

/** What to play, wherever it is played. */
export interface RunOptions {
  /** Two, or more for a round robin. */
  readonly teams: readonly SimulatedTeam[];
  /** For each pair of teams. */
  readonly battles?: number;
  readonly seed: Seed;
  readonly turnLimit?: number;
  /** `false` leaves out the figures for each Pokémon and move, which is faster. */
  readonly stats?: boolean;
  /** With `closed`, each bot has to guess at its foe's team, from `pool`. The default is `open`. */
  readonly sheets?: 'open' | 'closed';
  readonly pool?: Pool | undefined;
}

export interface SimulateOptions extends RunOptions {
  readonly rules: Rules;
  /** Plays each seed under these rules too, and reports what changes. */
  readonly compareWith?: Rules | undefined;
  /** One for every team, or a list with one for each. A string names a built-in bot. */
  readonly bots?: Bot | string | readonly (Bot | string)[];
}

/** One rule set, with the teams as it builds them. */
export interface Arena {
  readonly rules: Rules;
  readonly teams: readonly Team[];
}

/** A run's options, checked and filled in. Names and bots are in the order of the teams. */
export interface Plan extends Run<Simulation>, Pick<RunOptions, 'sheets' | 'pool'> {
  readonly arenas: readonly [Arena] | readonly [Arena, Arena];
  readonly names: readonly string[];
  readonly bots: readonly Bot[];
  readonly matchups: readonly Pair[];
  readonly battlesEach: number;
  readonly turnLimit: number;
  readonly stats: boolean;
}

export function refuseRun(need: string): never {
  refuseOption(`A simulation needs ${need}.`);
}

export function listOf<T>(value: T | readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : [value as T];
}

export function botOf(bot: Bot | string): Bot {
  const found = typeof bot === 'string' ? builtInBot(bot) : bot;
  if (typeof found?.choose === 'function') return found;
  return refuseRun(`each bot to be { name, choose } or one of ${Object.keys(BOTS).join(', ')}`);
}

function botsFor(teams: number, given: readonly (Bot | string)[]): Bot[] {
  if (given.length !== 1 && given.length !== teams)
    refuseRun(`one bot, or one for each of its ${teams} teams, but has ${given.length}`);
  return Array.from({ length: teams }, (_, team) => botOf(given[team % given.length]!));
}

/** A name that is taken gets a number, so that the two sides of a mirror match can be told apart. */
function distinctNames(teams: readonly SimulatedTeam[]): string[] {
  const names = new Set<string>();
  for (const [index, team] of teams.entries()) {
    const wanted = String((team as { name?: string } | undefined)?.name ?? `Team ${index + 1}`);
    let name = wanted;
    for (let copy = 2; names.has(name); copy++) name = `${wanted} (${copy})`;
    names.add(name);
  }
  return [...names];
}

export type Validity = 'only with' | 'only without';

export function oneSidedTeam(validity: Validity, problem: Error): Gen2Error {
  const message = `A team is valid ${validity} the compared mod, so there is nothing to compare. ${problem.message}`;
  return new Gen2Error('invalid_team', message, { cause: problem });
}

function build(rules: Rules, base: Rules, team: SimulatedTeam, name: string): Team | TeamError {
  const members = (team as { members?: Team } | undefined)?.members ?? (team as Team);
  try {
    // A compared mod may change a trainer's party, or what a file's names and defaults come to.
    return rules.buildTeam(rules === base ? members : reread(members, base.content, rules.content));
  } catch (error) {
    if (error instanceof TeamError) return new TeamError(`Team "${excerpt(name)}": ${error.message}`);
    throw error;
  }
}

function buildUnderEach(ruleSets: readonly Rules[], team: SimulatedTeam, name: string): Team[] {
  const built = ruleSets.map((rules) => build(rules, ruleSets[0]!, team, name));
  const [problem, ...others] = built.filter((result) => result instanceof TeamError);
  if (!problem) return built as Team[];
  if (others.length === built.length - 1) throw problem;
  throw oneSidedTeam(problem === built[0] ? 'only with' : 'only without', problem);
}

export function planOf(options: SimulateOptions): Plan {
  const { rules, compareWith, teams, seed } = options ?? {};
  const ruleSets = compareWith ? [rules, compareWith] : [rules];
  if (ruleSets.some((given) => typeof given?.createBattle !== 'function')) refuseRun('rules, from createRules');
  if (!Array.isArray(teams) || !isWithin(teams.length, 2, MAX_SIMULATED_TEAMS))
    refuseRun(`from 2 to ${MAX_SIMULATED_TEAMS} teams, but has ${Array.isArray(teams) ? teams.length : 'no list'}`);
  if (typeof seed !== 'string' && !Number.isFinite(seed)) refuseRun('a seed, which is a string or a number');

  const { battles = DEFAULT_BATTLES, turnLimit = DEFAULT_TURN_LIMIT, stats = true, bots = DEFAULT_BOT } = options;
  const matchups = roundRobin(teams.length);
  const most = Math.floor(MAX_BATTLES / matchups.length);
  if (!isWithin(battles, 1, most)) refuseRun(`from 1 to ${most} battles for each pair of teams`);
  if (!isWithin(turnLimit, 1, MAX_SIMULATED_TURNS)) refuseRun(`a turn limit from 1 to ${MAX_SIMULATED_TURNS}`);

  const { sheets = 'open', pool } = options;
  if (sheets !== 'closed' && (sheets !== 'open' || pool)) refuseRun('"closed" sheets, or "open" ones and no pool');
  const seat = (bot: Bot): Bot =>
    sheets === 'open' ? bot : { ...closedSheets(bot, pool), name: `${bot.name} (closed sheets)` };

  const names = distinctNames(teams);
  const built = names.map((name, index) => buildUnderEach(ruleSets, teams[index]!, name));
  const arena = (index: number): Arena => ({ rules: ruleSets[index]!, teams: built.map((each) => each[index]!) });
  return {
    arenas: compareWith ? [arena(0), arena(1)] : [arena(0)],
    names,
    bots: botsFor(teams.length, listOf(bots)).map(seat),
    sheets,
    pool,
    matchups,
    battlesEach: battles,
    battles: battles * matchups.length,
    seed: String(seed),
    turnLimit,
    stats: Boolean(stats),
    cards: { rows: matchups.length, width: MATCHUP_WIDTH },
    referee(place, first) {
      return new LinkReferee(this, this.arenas[place]!, first);
    },
    summarize(tally) {
      return summarize(this, tally);
    },
  };
}
