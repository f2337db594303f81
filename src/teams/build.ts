import {
  type Dvs,
  MAX_DV,
  MAX_HAPPINESS,
  MAX_LEVEL,
  MAX_MOVES,
  MAX_NICKNAME_LENGTH,
  MAX_PARTY,
  MAX_PP_UPS,
  MAX_STAT_EXP,
  type Member,
  type MemberSpec,
  type Team,
} from '../data/member.js';
import type { Content } from '../data/rows.js';
import { quote } from '../data/text.js';
import { MAX_STAT } from '../state/declarations.js';
import { checkInteger, checkName, checkRecord } from './checks.js';
import { defaultHappiness, holdMarowak } from './defaults.js';
import { checkingMember, FieldError, TeamError } from './errors.js';
import { checkAbility, checkMemberProperties } from './mod-fields.js';
import { withOrigin } from './origin.js';
import { computeStats, STAT_LABELS } from './stats.js';

// prettier-ignore
export const MEMBER_FIELDS = [
  'species', 'nickname', 'level', 'item', 'ability', 'moves', 'dvs', 'statExp', 'happiness', 'ppUps', 'movePpUps',
  'stats', 'storedStats', 'properties',
] as const satisfies (keyof Member)[];
const DV_FIELDS = ['attack', 'defense', 'speed', 'special'];
const FULL_STAT_EXP = Object.freeze(Array<number>(5).fill(MAX_STAT_EXP));

/** Control characters, line breaks, and the marks that reverse the text after them. */
// The last are `\p{Bidi_Control}`, which V8 would search all of Unicode for at every start.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/u;

/** Checks a team, whatever its caller's types promised, and fills in its defaults and stats. */
export function buildTeam(content: Content, members: readonly MemberSpec[]): Team {
  if (!Array.isArray(members)) throw new TeamError(`A team must be a list of Pokémon, but is ${quote(members)}.`);
  checkPartySize(members.length);
  const team = Array.from(members, (spec: MemberSpec | undefined, slot) =>
    checkingMember({ slot, species: spec?.species }, () => buildMember(content, spec)),
  );
  return withOrigin(Object.freeze(team), (other) => buildTeam(other, members));
}

export function checkPartySize(size: number, line?: number): void {
  if (size === 0) throw new TeamError('The team is empty. Add at least one Pokémon.', line);
  if (size > MAX_PARTY)
    throw new TeamError(`A team holds at most ${MAX_PARTY} Pokémon. Remove the rest, or start another team.`, line);
}

/** Showdown's adjustments apply to a member that gives neither DVs nor stat experience, unless `isShowdowns` says. */
export function buildMember(content: Content, candidate: unknown, options: { isShowdowns?: boolean } = {}): Member {
  const spec = checkRecord(candidate, MEMBER_FIELDS, 'a Pokémon');
  const species = checkName(content.species, spec.species);
  const level = checkInteger(spec.level ?? MAX_LEVEL, 1, MAX_LEVEL, 'level');
  const dvs = checkDvs(spec.dvs ?? {});
  const nickname = spec.nickname ?? '';
  const item = (spec.item ?? '') === '' ? undefined : checkName(content.item, spec.item).name;
  const moves = checkMoves(spec.moves).map((move, slot) => checkName(content.move, move, moveField(slot)).name);
  const given = checkStatExp(spec.statExp ?? FULL_STAT_EXP);
  const isShowdowns = options.isShowdowns ?? !(spec.dvs ?? spec.statExp);
  const statExp = isShowdowns ? holdMarowak(content, { species: species.name, item, moves, level, dvs }, given) : given;
  const computed = computeStats(species.stats, level, dvs, statExp);
  const stats = Object.freeze(spec.storedStats ? checkStats(spec.storedStats) : computed);
  const ability = checkAbility(content, species, spec.ability);
  const properties = checkMemberProperties(content, spec.properties);
  return Object.freeze({
    species: species.name,
    ...(nickname !== '' && { nickname: checkNickname(nickname) }),
    level,
    ...(item && { item }),
    ...(ability && { ability }),
    moves: Object.freeze(moves),
    dvs,
    statExp: Object.freeze(statExp),
    happiness: checkInteger(spec.happiness ?? defaultHappiness(content, moves), 0, MAX_HAPPINESS, 'happiness'),
    ...checkPpUps(spec, moves.length),
    stats,
    ...(stats.some((stat, index) => stat !== computed[index]) && { storedStats: stats }),
    ...(properties && { properties }),
  });
}

/** Each move is a field of its own, so that a refusal can name its line. */
export function moveField(slot: number): string {
  return `move ${slot + 1}`;
}

export function checkMoves(moves: unknown): unknown[] {
  if (!Array.isArray(moves)) throw new FieldError('moves', `moves must be a list of names, but is ${quote(moves)}.`);
  if (moves.length === 0) throw new FieldError('moves', `it has no moves. Give it 1 to ${MAX_MOVES}.`);
  if (moves.length > MAX_MOVES) {
    throw new FieldError(moveField(MAX_MOVES), `it can know at most ${MAX_MOVES} moves. Remove the rest.`);
  }
  return [...moves];
}

export function checkDvs(candidate: unknown): Dvs {
  const given = checkRecord(candidate, DV_FIELDS, 'dvs');
  const dv = (stat: keyof Dvs): number => checkInteger(given[stat] ?? MAX_DV, 0, MAX_DV, 'dvs', `the ${stat} DV`);
  return Object.freeze({ attack: dv('attack'), defense: dv('defense'), speed: dv('speed'), special: dv('special') });
}

export function checkStatExp(statExp: unknown): readonly number[] {
  if (!Array.isArray(statExp) || statExp.length !== FULL_STAT_EXP.length) {
    throw new FieldError(
      'statExp',
      `statExp must list HP, Attack, Defense, Speed and Special, but is ${quote(statExp)}.`,
    );
  }
  return Object.freeze([...statExp].map((value) => checkInteger(value, 0, MAX_STAT_EXP, 'statExp')));
}

function checkPpUps({ ppUps, movePpUps }: Record<string, unknown>, moves: number): Pick<Member, 'ppUps' | 'movePpUps'> {
  const check = (count: unknown): number => checkInteger(count, 0, MAX_PP_UPS, 'ppUps');
  if (movePpUps === undefined) return { ppUps: check(ppUps ?? MAX_PP_UPS) };
  if (!Array.isArray(movePpUps) || movePpUps.length !== moves)
    throw new FieldError('ppUps', `its PP Ups by move must be ${moves} numbers, but are ${quote(movePpUps)}.`);
  const counts = Object.freeze(Array.from(movePpUps, check));
  return { ppUps: Math.min(...counts), ...(new Set(counts).size > 1 && { movePpUps: counts }) };
}

export function checkStats(stats: unknown, field = 'storedStats'): number[] {
  if (!Array.isArray(stats) || stats.length !== STAT_LABELS.length)
    throw new FieldError(field, `${field} must list ${STAT_LABELS.join(', ')}, but is ${quote(stats)}.`);
  return [...stats].map((stat) => checkInteger(stat, 1, MAX_STAT, field));
}

function checkNickname(nickname: unknown): string {
  if (typeof nickname !== 'string')
    throw new FieldError('nickname', `a nickname must be text, but is ${quote(nickname)}.`);
  if (nickname.length > MAX_NICKNAME_LENGTH) {
    throw new FieldError('nickname', `shorten the nickname ${quote(nickname)} to ${MAX_NICKNAME_LENGTH} characters.`);
  }
  if (UNPRINTABLE.test(nickname)) throw new FieldError('nickname', 'remove the control characters from its nickname.');
  return nickname;
}
