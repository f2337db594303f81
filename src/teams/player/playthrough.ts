import { expAtLevel } from '../../data/growth.js';
import { MAX_HAPPINESS, MAX_LEVEL, MAX_STAT_EXP } from '../../data/member.js';
import type { Content, SpeciesRow } from '../../data/rows.js';

// What a Pokémon has earned by some level of an ordinary playthrough. docs/saves.md gives the method.

/** A starter's, and about that of the first Pokémon caught. */
const FIRST_LEVEL = 5;
/** The levels of what a Pokémon mostly defeats, against its own: players stay ahead of the trainers on their way. */
const WEAKEST_FOE = 1 / 2;
const STRONGEST_FOE = 5 / 6;
const FEWEST_FOES = 30;
const TRAINER_BONUS = 3 / 2;
const EXP_DIVISOR = 7;

const FIRST_HAPPINESS = 70;
/** Every 512 steps add a point, and a level is taken to last that many. */
const WALKED_PER_LEVEL = 1;

interface Foe {
  readonly level: number;
  readonly exp: number;
  readonly statExp: readonly number[];
}

/** For each level, the stat experience that comes with a point of experience. */
const rates = new WeakMap<Content, readonly (readonly number[])[]>();

function foesOf(content: Content): Foe[] {
  const members = content.trainer.all.flatMap(({ party }) => party).sort((a, b) => a.level - b.level);
  return members.map(({ species, level }) => {
    const { baseExp, stats } = content.species.get(species);
    const statExp = [stats.hp, stats.attack, stats.defense, stats.speed, stats.spAttack];
    return { level, statExp, exp: Math.max(1, (TRAINER_BONUS * baseExp * level) / EXP_DIVISOR) };
  });
}

function rateAt(foes: readonly Foe[], level: number): number[] {
  const end = Math.max(FEWEST_FOES, foes.findLastIndex((foe) => foe.level <= level * STRONGEST_FOE) + 1);
  const met = foes.slice(0, end).filter((foe, at) => foe.level >= level * WEAKEST_FOE || at >= end - FEWEST_FOES);
  const total = (of: (foe: Foe) => number): number => met.reduce((sum, foe) => sum + of(foe), 0);
  const exp = total((foe) => foe.exp);
  return met[0]!.statExp.map((_, stat) => total((foe) => foe.statExp[stat]!) / exp);
}

function ratesOf(content: Content): readonly (readonly number[])[] {
  if (!rates.has(content)) {
    const foes = foesOf(content);
    const byLevel = Array.from({ length: MAX_LEVEL }, (_, level) => rateAt(foes, level));
    rates.set(content, byLevel);
  }
  return rates.get(content)!;
}

/** A defeated Pokémon gives its base stats along with its experience, so the experience of each level brings so much. */
export function usualStatExp(content: Content, species: SpeciesRow, level: number): number[] {
  let earned = [0, 0, 0, 0, 0];
  for (let from = FIRST_LEVEL; from < level; from++) {
    const exp = expAtLevel(species, from + 1) - expAtLevel(species, from);
    earned = ratesOf(content)[from]!.map((rate, stat) => earned[stat]! + rate * exp);
  }
  return earned.map((value) => Math.min(MAX_STAT_EXP, Math.round(value)));
}

export function usualHappiness(level: number): number {
  let happiness = FIRST_HAPPINESS;
  for (let from = FIRST_LEVEL; from < level; from++)
    happiness += (happiness < 100 ? 5 : happiness < 200 ? 3 : 2) + WALKED_PER_LEVEL;
  return Math.min(MAX_HAPPINESS, happiness);
}
