import { expAtLevel } from '../data/growth.js';
import { isRecord } from '../data/json.js';
import { MAX_LEVEL, maxPp, type Member, ppUpsOf } from '../data/member.js';
import type { Content } from '../data/rows.js';
import type { Party, PartyMember, PartyMemberSpec } from '../data/story.js';
import { quote } from '../data/text.js';
import { MAX_STAT } from '../state/declarations.js';
import type { Layout, StatusRule } from '../state/layout.js';
import { buildMember, checkPartySize, MEMBER_FIELDS } from '../teams/build.js';
import { checkInteger, checkName, checkRecord } from '../teams/checks.js';
import { checkingMember, FieldError, TeamError } from '../teams/errors.js';

const STORY_FIELDS = ['exp', 'traded', 'hp', 'status', 'sleepCounter', 'pp', 'maxPp', 'replaces'];
const PARTY_FIELDS = [...MEMBER_FIELDS, ...STORY_FIELDS];
const MAX_PP = 0xff;

type Statuses = Layout['statuses'];

function checkFigures(given: unknown, least: number, most: readonly number[], field: string): readonly number[] {
  if (!Array.isArray(given) || given.length !== most.length)
    throw new FieldError(field, `${field} must be a list of ${most.length} numbers, but is ${quote(given)}.`);
  return Object.freeze(most.map((limit, at) => checkInteger(given[at], least, limit, field, `${field}[${at}]`)));
}

function checkReplaces(content: Content, given: unknown): PartyMember['replaces'] {
  if (!isRecord(given))
    throw new FieldError(
      'replaces',
      `replaces must give, for each new move, the one to forget, but is ${quote(given)}.`,
    );
  const names = Object.entries(given).map((pair) => pair.map((move) => checkName(content.move, move, 'replaces').name));
  return Object.freeze(Object.fromEntries(names) as Record<string, string>);
}

/** A worse form, such as bad poison, is the plain status once a battle is over. */
function checkStatus(given: unknown, statuses: Statuses): StatusRule {
  const status = statuses.get(given as string);
  if (status) return status;
  const known = [...statuses.keys()].filter(Boolean).join(', ');
  throw new FieldError('status', `status must be '' or one of ${known}, but is ${quote(given)}.`);
}

function checkExp(content: Content, { species, level }: Member, given: unknown): number {
  const row = content.species.get(species);
  const least = expAtLevel(row, level);
  const most = level === MAX_LEVEL ? least : expAtLevel(row, level + 1) - 1;
  return checkInteger(given ?? least, least, most, 'exp', `at level ${level} its exp`);
}

/** A party member says the same with `stats` and `maxPp`. */
export function withoutOverrides(member: Member): Member {
  const { storedStats, movePpUps, ...rest } = member;
  return (storedStats ?? movePpUps) ? rest : member;
}

function buildPartyMember(content: Content, statuses: Statuses, candidate: unknown): PartyMember {
  const spec = checkRecord(candidate, PARTY_FIELDS, 'a Pokémon');
  const { exp, traded = false, hp, status = '', sleepCounter, pp, maxPp: givenMaxPp, replaces = {}, ...rest } = spec;
  const member = buildMember(content, rest);
  if (typeof traded !== 'boolean')
    throw new FieldError('traded', `traded must be true or false, but is ${quote(traded)}.`);
  const stats =
    spec.stats === undefined
      ? member.stats
      : checkFigures(
          spec.stats,
          1,
          member.stats.map(() => MAX_STAT),
          'stats',
        );
  const usualPp = member.moves.map((move, slot) => maxPp(content.move.get(move).pp, ppUpsOf(member, slot)));
  const fullPp = checkFigures(
    givenMaxPp ?? usualPp,
    1,
    usualPp.map(() => MAX_PP),
    'maxPp',
  );
  const ailment = checkStatus(status, statuses);
  const counter = ailment.counter
    ? checkInteger(sleepCounter ?? ailment.counter.start, 1, ailment.counter.variable.max, 'sleepCounter')
    : checkInteger(sleepCounter ?? 0, 0, 0, 'sleepCounter', 'while it is awake, sleepCounter');
  return Object.freeze({
    ...withoutOverrides(member),
    stats,
    exp: checkExp(content, member, exp),
    traded,
    hp: checkInteger(hp ?? stats[0], 0, stats[0]!, 'hp'),
    status: ailment.name,
    sleepCounter: counter,
    pp: checkFigures(pp ?? fullPp, 0, fullPp, 'pp'),
    maxPp: fullPp,
    replaces: checkReplaces(content, replaces),
  });
}

/** Checks a party and fills in its defaults. Unlike a team's, its `stats` are taken as given. */
export function buildParty(content: Content, statuses: Statuses, members: readonly PartyMemberSpec[]): Party {
  if (!Array.isArray(members)) throw new TeamError(`A party must be a list of Pokémon, but is ${quote(members)}.`);
  checkPartySize(members.length);
  return Object.freeze(
    Array.from(members, (spec: PartyMemberSpec | undefined, slot) =>
      checkingMember({ slot, species: spec?.species }, () => buildPartyMember(content, statuses, spec)),
    ),
  );
}

/** Without what only a party's member has. */
export function memberOf(member: PartyMember): Member {
  const fields = MEMBER_FIELDS.flatMap((field) => (field in member ? [[field, member[field]]] : []));
  return Object.freeze(Object.fromEntries(fields) as Member);
}

/** As a Pokémon Center leaves it. */
export function healed(member: PartyMember): PartyMember {
  return { ...member, hp: member.stats[0]!, status: '', sleepCounter: 0, pp: member.maxPp };
}
