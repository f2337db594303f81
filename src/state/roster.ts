import type { Team } from '../data/member.js';
import type { Layout } from './layout.js';
import { type Profile, profileOf } from './profile.js';

/** A team made ready for battle. It is immutable, so battles share it. */
export interface Roster {
  readonly team: Team;
  readonly profiles: readonly Profile[];
}

export function rosterOf(team: Team, layout: Layout): Roster {
  return { team, profiles: team.map((member) => profileOf(member, layout)) };
}
