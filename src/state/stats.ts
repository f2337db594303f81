// Stats and stages by name, as comparisons that V8 folds away wherever the name is a constant.

import { refuseValue } from './codec.js';
import { MAX_STAGE, MAX_STAT, type Stage, STAGES, type Stat, STATS } from './declarations.js';

export type Stats = Record<Stat, number>;

/** In hundredths, from stage -6. */
const STAGE_MULTIPLIERS = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

const refuseStat = (stat: unknown): never => refuseValue('A stat', stat, `one of ${STATS.join(', ')}`);
const refuseStage = (stage: unknown): never => refuseValue('A stage', stage, `one of ${STAGES.join(', ')}`);

export function statIn(stats: Readonly<Stats>, stat: Stat): number {
  if (stat === 'attack') return stats.attack;
  if (stat === 'defense') return stats.defense;
  if (stat === 'speed') return stats.speed;
  if (stat === 'spAttack') return stats.spAttack;
  return stat === 'spDefense' ? stats.spDefense : refuseStat(stat);
}

export function storeStat(stats: Stats, stat: Stat, value: number): void {
  if (stat === 'attack') stats.attack = value;
  else if (stat === 'defense') stats.defense = value;
  else if (stat === 'speed') stats.speed = value;
  else if (stat === 'spAttack') stats.spAttack = value;
  else stats.spDefense = stat === 'spDefense' ? value : refuseStat(stat);
}

/** The seven stages share one word, four bits each, so that a switch clears them with one store. */
function shiftOf(stage: Stage): number {
  if (stage === 'attack') return 0;
  if (stage === 'defense') return 4;
  if (stage === 'speed') return 8;
  if (stage === 'spAttack') return 12;
  if (stage === 'spDefense') return 16;
  if (stage === 'accuracy') return 20;
  return stage === 'evasion' ? 24 : refuseStage(stage);
}

export const stageIn = (nibbles: number, stage: Stage): number => (nibbles << (28 - shiftOf(stage))) >> 28;

export function withStage(nibbles: number, stage: Stage, value: number): number {
  const shift = shiftOf(stage);
  return (nibbles & ~(0xf << shift)) | ((value & 0xf) << shift);
}

export function stagedStat(raw: number, stage: number): number {
  if (stage === 0) return raw;
  const scaled = ((raw * STAGE_MULTIPLIERS[stage + MAX_STAGE]!) / 100) | 0;
  return scaled < 1 ? 1 : scaled > MAX_STAT ? MAX_STAT : scaled;
}
