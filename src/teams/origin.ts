import type { MemberSpec, Team } from '../data/member.js';
import type { Content } from '../data/rows.js';

type Reading = (content: Content) => Team;

/** Kept beside the teams and not in them, so that a team stays plain data. */
const origins = new WeakMap<readonly MemberSpec[], Reading>();

/** Remembers how a team was read, from a trainer's name, text or a list, so that other rules can read it their way. */
export function withOrigin(team: Team, read: Reading): Team {
  origins.set(team, read);
  return team;
}

/** `withOrigin` for all the teams of one text, which other rules then read once, and not once for each team. */
export function withSharedOrigin<T extends { readonly members: Team }>(
  teams: readonly T[],
  read: (content: Content) => readonly T[],
): readonly T[] {
  const readings = new WeakMap<Content, readonly T[]>();
  for (const [index, { members }] of teams.entries()) {
    withOrigin(members, (content) => {
      if (!readings.has(content)) readings.set(content, read(content));
      return readings.get(content)![index]!.members;
    });
  }
  return teams;
}

/** What a team that was read under one content is under another. Any other team is as it was given. */
export function reread(team: readonly MemberSpec[], from: Content, to: Content): readonly MemberSpec[] {
  const read = origins.get(team);
  return read && JSON.stringify(read(from)) === JSON.stringify(team) ? read(to) : team;
}
