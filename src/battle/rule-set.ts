import type { Member, Team } from '../data/member.js';
import type { Omission } from '../data/omissions.js';
import type { EventHandler } from '../events/types.js';
import type { Program } from '../vm/program.js';

export interface ModStamp {
  readonly id: string;
  readonly version?: string;
  /** Covers its code, data and options. */
  readonly hash: string;
  /** What it does not carry over from the game that it was imported from, if anything. */
  readonly omissions?: readonly Omission[];
}

/** What a battle needs of its rules. */
export interface RuleSet {
  readonly program: Program;
  /** A step can fail only through a mod, so only then is it made ready to undo. */
  readonly hasMods: boolean;
  /** Checks one member as a team's are checked. */
  checkMember(member: unknown): Member;
  /** Whether the mods' team checks pass a team. */
  admits(team: Team): boolean;
  readonly subscribers: readonly EventHandler[];
  /** The same for any two rule sets with the same mods, whatever the engine's version. */
  readonly fingerprint: string;
  readonly mods: readonly ModStamp[];
}
