import { MAX_HAPPINESS, MAX_LEVEL, type Member } from '../data/member.js';
import type { Content } from '../data/rows.js';
import { toEv, toStatExp } from './stats.js';

// What Showdown makes of a set without a word. Rows are looked up, since a mod may have renamed them.

/** What Marowak's DV, doubled, and its EVs, quartered, may add up to for an Attack of 255. */
const MAROWAK_ALLOWANCE = 90;

export function defaultHappiness(content: Content, moves: readonly string[]): number {
  return moves.includes(content.move.get('Frustration').name) ? 0 : MAX_HAPPINESS;
}

/** Thick Club and Swords Dance make an Attack of 256 wrap around, so Showdown takes EVs off until it is 255. */
export function holdMarowak(
  content: Content,
  { species, item, moves, level, dvs }: Pick<Member, 'species' | 'item' | 'moves' | 'level' | 'dvs'>,
  statExp: readonly number[],
): readonly number[] {
  const wouldWrap =
    species === content.species.get('Marowak').name &&
    item === content.item.get('Thick Club').name &&
    moves.includes(content.move.get('Swords Dance').name) &&
    level === MAX_LEVEL;
  const allowed = MAROWAK_ALLOWANCE - 2 * dvs.attack;
  return wouldWrap && toEv(statExp[1]!) >> 2 > allowed ? statExp.with(1, toStatExp(allowed * 4)) : statExp;
}
