import type { Battler, Gen2Turn, Matchup, Type } from 'gen2vm';
import { atMost, MAX_DAMAGE } from './checks.js';

/** Multipliers are in tenths. */
export const NEUTRAL = 10;

function scale(damage: number, tenths: number): number {
  return damage === 0 || tenths === 0 ? 0 : ((damage * tenths) / NEUTRAL) | 0 || 1;
}

function weatherTenths({ field, type, move }: Gen2Turn): number {
  const { weather } = field;
  if (weather === 'rain')
    return type.name === 'Water' ? 15 : type.name === 'Fire' || move.traits.weakInRain ? 5 : NEUTRAL;
  if (weather === 'sun') return type.name === 'Fire' ? 15 : type.name === 'Water' ? 5 : NEUTRAL;
  return NEUTRAL;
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
  if (one === undefined && other === undefined) {
    turn.effectiveness = NEUTRAL;
    return damage;
  }
  const isSwapped = one !== undefined && other !== undefined && other.rank < one.rank;
  const first = tenthsOf(isSwapped ? other : one, target);
  const second = tenthsOf(isSwapped ? one : other, target);
  turn.effectiveness = scale(first, second);
  if (turn.effectiveness === 0) turn.missed = true;
  return scale(scale(damage, first), second);
}

export function typed(turn: Gen2Turn, damage: number): number {
  const { user, type } = turn;
  if (turn.move.traits.typeless) return damage;
  const weathered = turn.field.weather === '' ? damage : scale(damage, weatherTenths(turn));
  const hasSameType = user.firstType === type || user.secondType === type;
  return atMost(applyChart(turn, hasSameType ? weathered + (weathered >> 1) : weathered), MAX_DAMAGE);
}

export function typeEffect(turn: Gen2Turn): void {
  turn.damage = typed(turn, turn.damage);
}

export function checkImmunity(turn: Gen2Turn): void {
  applyChart(turn, 0);
  if (turn.effectiveness === 0) turn.damage = 0;
  else turn.effectiveness = NEUTRAL;
}
