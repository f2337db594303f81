import type { Battler, Gen2Turn, Matchup, Type } from 'gen2vm';
import { atMost, matchupOf, MAX_DAMAGE, NEUTRAL } from '../../src/values.js';

/** Applies a multiplier in tenths. Only an immunity takes damage to 0. */
export function scale(damage: number, tenths: number): number {
  return damage === 0 || tenths === 0 ? 0 : ((damage * tenths) / NEUTRAL) | 0 || 1;
}

function tenthsOf(matchup: Matchup, defender: Battler): number {
  return defender.foresight && matchup.liftedByForesight ? NEUTRAL : matchup.tenths;
}

/** The multiplier of an attack against one type, as `defender` would take it. */
export function matchupTenths(attack: Type, defending: Type, defender: Battler): number {
  return tenthsOf(matchupOf(attack, defending), defender);
}

/** The cartridge rounds after each of the target's types, in the order of its chart. */
function applyChart(turn: Gen2Turn, damage: number): number {
  const { type, target } = turn;
  const one = target.firstMatchup(type);
  const other = target.secondMatchup(type);
  const isSwapped = other.rank < one.rank;
  const first = tenthsOf(isSwapped ? other : one, target);
  const second = tenthsOf(isSwapped ? one : other, target);
  const charted = scale(first, second);
  const tenths = (turn.effectiveness = turn.modifyEffectiveness(charted));
  if (tenths === 0) turn.missed = true;
  return tenths === charted ? scale(scale(damage, first), second) : scale(damage, tenths);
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
