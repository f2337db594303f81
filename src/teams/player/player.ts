import type { MemberSpec } from '../../data/member.js';
import type { Badge, Bag, PartyMemberSpec, Style } from '../../data/story.js';
import type { Clues } from '../dv-claims.js';

/** What a Pokémon carries from one story battle to the next. A link battle has no use for any of it. */
// prettier-ignore
export const CARRIED_FIELDS = [
  'exp', 'traded', 'hp', 'status', 'sleepCounter', 'pp', 'maxPp', 'replaces',
] as const satisfies (keyof PartyMemberSpec)[];

/** One of a player's Pokémon, with only what its file states: a field that is absent was left to a default. */
export type StatedMember = PartyMemberSpec & {
  /** What is known of the DVs that it does not state. */
  readonly clues?: Clues;
  /** The box that it is in, from 1. */
  readonly box?: number;
};

/** What a save or a team file says of a player, as plain JSON. */
export interface Player {
  readonly party: readonly StatedMember[];
  readonly boxed: readonly StatedMember[];
  readonly badges?: readonly Badge[];
  readonly style?: Style;
  readonly bag?: Bag;
}

const NOT_A_MEMBERS = new Set<string>([...CARRIED_FIELDS, 'clues', 'box']);

/** As it enters a link battle: healed, and with the stats that it has. */
export function toMemberSpec(stated: StatedMember): MemberSpec {
  const fields = Object.entries(stated).filter(([field]) => !NOT_A_MEMBERS.has(field));
  return { ...(Object.fromEntries(fields) as MemberSpec), storedStats: stated.stats };
}

export function statesAllDvs({ dvs = {} }: StatedMember): boolean {
  return [dvs.attack, dvs.defense, dvs.speed, dvs.special].every((dv) => dv !== undefined);
}

export function briefly({ nickname, species, level }: StatedMember): string {
  return `${nickname ? `${nickname} (${species})` : species}${level ? ` L${level}` : ''}`;
}
