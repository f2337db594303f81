import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { atLeast, atMost, MAX_DAMAGE, MAX_STAT } from '../../src/values.js';
import { checkImmunity, typeEffect } from './type-effect.js';

/** Out of 256, by critical-hit stage. */
const CRITICAL_ODDS = [17, 32, 64, 85, 128];
const CRITICAL_PERCENT = 200;
const MAX_FORMULA_DAMAGE = 999;

export function critical(turn: Gen2Turn): void {
  const { user, move } = turn;
  if (move.power === 0 && turn.power === 0) {
    turn.critical = false;
    return;
  }
  const stage = turn.modifyCritical((user.focusEnergy ? 1 : 0) + (move.highCritical ? 2 : 0));
  const odds = turn.modifyCriticalOdds(CRITICAL_ODDS[atMost(stage, CRITICAL_ODDS.length - 1)]!);
  turn.critical = turn.chance('critical', odds, 256);
}

/** How often a stat must be quartered to fit in a byte. */
const quarteringsOf = (stat: number): number => (25 - Math.clz32(stat | 0xff)) >> 1;

/** Quartering leaves at least 1. */
const quarter = (stat: number, times: number): number => stat >> (2 * times) || Math.sign(times);

/** The formula takes a byte of each stat, so both are quartered until they fit. */
export function scaleStats(turn: Gen2Turn, given: number, defense: number): void {
  const { statWrap } = turn.quirks;
  const attack = statWrap ? given : atMost(given, MAX_STAT);
  const needed = quarteringsOf(attack | defense);
  // Quirk: in a link battle they are quartered only once, so a stat of 1,024 or more wraps around.
  const times = statWrap && turn.story === undefined ? Number(needed > 0) : needed;
  turn.attack = quarter(attack, times) & 0xff;
  turn.defense = quarter(defense, times) & 0xff;
  turn.level = turn.user.level;
}

export function damageStats(turn: Gen2Turn): void {
  const { user, target } = turn;
  const isSpecial = turn.category === 'special';
  const attackStat = isSpecial ? 'spAttack' : 'attack';
  const defenseStat = isSpecial ? 'spDefense' : 'defense';
  let attack = isSpecial ? user.stat('spAttack') : user.stat('attack');
  let defense = isSpecial ? target.stat('spDefense') : target.stat('defense');
  if ((isSpecial ? target.side.lightScreen : target.side.reflect) > 0) defense *= 2;
  // A critical hit ignores stages, burns and screens, unless the stages favour the attacker.
  if (turn.critical && target.stage(defenseStat) >= user.stage(attackStat)) {
    attack = user.rawStat(attackStat);
    defense = target.rawStat(defenseStat);
  }
  scaleStats(turn, turn.statOf(user, attackStat, attack), turn.statOf(target, defenseStat, defense));
  turn.notifyScaledStats();
}

/** The core of the formula, before items and critical hits. */
export function baseDamage({ level, power, attack, defense }: Gen2Turn, halvesDefense: boolean): number {
  const divisor = atLeast(halvesDefense ? defense >> 1 : defense, 1);
  const damage = (((((level * 2) / 5) | 0) + 2) * power * attack) / (divisor * 50);
  return damage < MAX_DAMAGE ? damage | 0 : MAX_DAMAGE;
}

function criticalDamage(turn: Gen2Turn, damage: number): number {
  return ((damage * turn.modifyCriticalMultiplier(CRITICAL_PERCENT)) / 100) | 0;
}

export function damageFormula(turn: Gen2Turn): void {
  if (turn.power === 0) {
    turn.damage = 0;
    return;
  }
  const damage = turn.modifyDamage(baseDamage(turn, turn.move.traits.halvesDefense));
  turn.damage = atMost((turn.critical ? criticalDamage(turn, damage) : damage) + 2, MAX_FORMULA_DAMAGE);
}

export function damageVariation(turn: Gen2Turn): void {
  const { damage } = turn;
  if (damage >= 2) turn.damage = ((damage * turn.range('damage', 217, 255)) / 255) | 0;
}

export function damageCalculation(host: Gen2ModHost): void {
  host.registerEffectCommand('critical', { doc: 'Rolls for a critical hit.', run: critical });
  host.registerEffectCommand('damageStats', {
    doc: 'Sets `turn.attack`, `turn.defense` and `turn.level` from the stats, screens and items.',
    run: damageStats,
  });
  host.registerEffectCommand('damageFormula', {
    doc: 'Sets `turn.damage` from those figures, `turn.power` and any critical hit.',
    run: damageFormula,
  });
  host.registerEffectCommand('typeEffect', {
    doc: 'Applies weather, the same-type bonus and the type chart. An immune target is a miss.',
    run: typeEffect,
  });
  host.registerEffectCommand('damageVariation', {
    doc: 'Rolls 85% to 100% of the damage.',
    run: damageVariation,
  });
  host.registerEffectCommand('checkImmunity', {
    doc: 'Makes the move miss an immune target, and otherwise ignores the type chart.',
    run: checkImmunity,
  });
}
