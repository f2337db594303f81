import type { Battler, Gen2Turn, Matchup, Type } from 'gen2vm';
import { atMost, MAX_DAMAGE, NEUTRAL } from '../../src/values.js';

/** Applies a multiplier in tenths. Only an immunity takes damage to 0. */
export function scale(damage: number, tenths: number): number {
  return damage === 0 || tenths === 0 ? 0 : ((damage * tenths) / NEUTRAL) | 0 || 1;
}

function tenthsOf(matchup: Matchup | undefined, defender: Battler): number {
  return matchup === undefined || (matchup.liftedByForesight && defender.foresight) ? NEUTRAL : matchup.tenths;
}

/** The multiplier of an attack against one type, as `defender` would take it. */
export function matchupTenths(attack: Type, defending: Type, defender: Battler): number {
  return tenthsOf(attack.against[defending.number], defender);
}

/** The cartridge rounds after each of the target's types, in the order of its chart. */
function applyChart(turn: Gen2Turn, damage: number): number {
  const { type, target } = turn;
  const { firstType, secondType } = target;
  const one = type.against[firstType.number];
  const other = secondType === firstType ? undefined : type.against[secondType.number];
  if (one === undefined && other === undefined) return settleMatchup(turn, NEUTRAL, damage, damage);
  const isSwapped = one !== undefined && other !== undefined && other.rank < one.rank;
  const first = tenthsOf(isSwapped ? other : one, target);
  const second = tenthsOf(isSwapped ? one : other, target);
  return settleMatchup(turn, scale(first, second), scale(scale(damage, first), second), damage);
}

/** Gives the hooks their say on what the chart came to. */
function settleMatchup(turn: Gen2Turn, charted: number, chartedDamage: number, damage: number): number {
  const tenths = (turn.effectiveness = turn.modifyEffectiveness(charted));
  if (tenths === 0) turn.missed = true;
  return tenths === charted ? chartedDamage : scale(damage, tenths);
}

export function typeEffect(turn: Gen2Turn): void {
  const { user, type } = turn;
  if (turn.move.traits.typeless) return;
  const damage = turn.modifyWeatherBoost(turn.damage);
  const hasSameType = user.firstType === type || user.secondType === type;
  turn.damage = atMost(applyChart(turn, hasSameType ? damage + (damage >> 1) : damage), MAX_DAMAGE);
}

export function checkImmunity(turn: Gen2Turn): void {
  applyChart(turn, 0);
  if (turn.effectiveness === 0) turn.damage = 0;
  else turn.effectiveness = NEUTRAL;
}
