import { TeamError } from './errors.js';
import { MAX_TEAMS } from './limits.js';

export const SHOWDOWN_STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;

export type Spread = Partial<Record<(typeof SHOWDOWN_STATS)[number], number>>;

/** A Pokémon as a file states it, in any format: unchecked, and with nothing filled in. */
export interface DraftMember {
  /** Under the field names of a Showdown set or of a `Member`. */
  readonly stated: Record<string, unknown>;
  /** The value of a stat that stated EVs leave out. */
  readonly unlistedEv: number;
  readonly line?: number;
  readonly fieldLines?: ReadonlyMap<string, number>;
}

export interface DraftTeam {
  readonly name?: string;
  readonly line?: number;
  readonly members: DraftMember[];
  readonly boxed?: DraftMember[];
  /** Badges, battle style and bag, where JSON states them beside the team. */
  readonly belongings?: Record<string, unknown>;
  /** Why it was left unread. */
  readonly unread?: string;
}

/** A backup holds all of a player's teams. Its format, such as `gen2ou`, tells those that are not to be played here. */
export function reasonToSkip(format: unknown): string | undefined {
  if (typeof format !== 'string') return undefined;
  const generation = /^\W*gen ?(\d)/i.exec(format)?.[1] ?? '2';
  if (generation !== '2') return `its format is for Generation ${generation}`;
  return /-box$/i.test(format.trim()) ? 'it is a box' : undefined;
}

export function checkTeamCount(count: number, line?: number): void {
  if (count > MAX_TEAMS) throw new TeamError(`A file holds at most ${MAX_TEAMS} teams. Split it.`, line);
}

/** Text that is not plain digits stays text, so that its refusal can quote it. */
export function readNumber(text: string): number | string {
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

const ANSWERS = new Map(Object.entries({ '': true, yes: true, true: true, no: false, false: false }));

export function readAnswer(text: string): boolean | string {
  return ANSWERS.get(text.toLowerCase()) ?? text;
}
