import { hpDv } from '../data/dvs.js';
import { type Dvs, MAX_STAT_EXP } from '../data/member.js';
import type { BaseStats } from '../data/rows.js';
import { MAX_STAT } from '../state/declarations.js';

export const MAX_EV = 255;
/** In the order of a member's `stats`. */
export const STAT_LABELS = ['HP', 'Atk', 'Def', 'Spe', 'SpA', 'SpD'];

/** Stat experience counts by its square root, which is what Showdown calls EVs. */
export function toEv(statExp: number): number {
  return Math.min(MAX_EV, Math.ceil(Math.sqrt(statExp)));
}

export function toStatExp(ev: number): number {
  return ev === MAX_EV ? MAX_STAT_EXP : ev * ev;
}

/** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. The last two share one DV and one stat experience. */
export function computeStats(base: BaseStats, level: number, dvs: Dvs, statExp: readonly number[]): number[] {
  const stat = (baseStat: number, dv: number, experience: number, bonus = 5): number => {
    const atLevel100 = 2 * (baseStat + dv) + Math.floor(toEv(experience) / 4);
    return Math.min(MAX_STAT, Math.floor((atLevel100 * level) / 100) + bonus);
  };
  return [
    stat(base.hp, hpDv(dvs), statExp[0]!, level + 10),
    stat(base.attack, dvs.attack, statExp[1]!),
    stat(base.defense, dvs.defense, statExp[2]!),
    stat(base.speed, dvs.speed, statExp[3]!),
    stat(base.spAttack, dvs.special, statExp[4]!),
    stat(base.spDefense, dvs.special, statExp[4]!),
  ];
}
