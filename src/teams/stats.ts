import { hpDv } from '../data/dvs.js';
import { type Dvs, MAX_STAT_EXP } from '../data/member.js';
import type { BaseStats } from '../data/rows.js';
import { MAX_STAT } from '../state/declarations.js';

export const MAX_EV = 255;
/** In the order of a member's `stats`. */
export const STAT_LABELS = ['HP', 'Atk', 'Def', 'Spe', 'SpA', 'SpD'];
const BASE_STATS = ['hp', 'attack', 'defense', 'speed', 'spAttack', 'spDefense'] as const;

/** Stat experience counts by its square root, which is what Showdown calls EVs. */
export function toEv(statExp: number): number {
  return Math.min(MAX_EV, Math.ceil(Math.sqrt(statExp)));
}

export function toStatExp(ev: number): number {
  return ev === MAX_EV ? MAX_STAT_EXP : ev * ev;
}

/** One of a Pokémon's stats, by its place among them. */
export function computeStat(base: BaseStats, place: number, level: number, dv: number, statExp: number): number {
  const atLevel100 = 2 * (base[BASE_STATS[place]!] + dv) + Math.floor(toEv(statExp) / 4);
  return Math.min(MAX_STAT, Math.floor((atLevel100 * level) / 100) + (place === 0 ? level + 10 : 5));
}

/** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. The last two share one DV and one stat experience. */
export function computeStats(base: BaseStats, level: number, dvs: Dvs, statExp: readonly number[]): number[] {
  return [hpDv(dvs), dvs.attack, dvs.defense, dvs.speed, dvs.special, dvs.special].map((dv, place) =>
    computeStat(base, place, level, dv, statExp[Math.min(place, statExp.length - 1)]!),
  );
}
