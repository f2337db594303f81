import type { Battler } from '../state/battler.js';
import { MAX_STAGE, MAX_STAT, type Stat, STATS } from '../state/declarations.js';

/** In hundredths, from stage -6. */
const STAGE_MULTIPLIERS = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

export function applyStages(battler: Battler): void {
  for (const stat of STATS) {
    const staged = Math.floor((battler.rawStat(stat) * STAGE_MULTIPLIERS[battler.stage(stat) + MAX_STAGE]!) / 100);
    battler.setStat(stat, Math.min(MAX_STAT, Math.max(1, staged)));
  }
}

function divideStat(battler: Battler, stat: Stat, divisor: number): void {
  battler.setStat(stat, Math.max(1, Math.floor(battler.stat(stat) / divisor)));
}

export function applyStatusPenalty(battler: Battler): void {
  const { status } = battler;
  if (status === 'par') divideStat(battler, 'speed', 4);
  else if (status === 'brn') divideStat(battler, 'attack', 2);
}

export function recalculateStats(battler: Battler): void {
  applyStages(battler);
  applyStatusPenalty(battler);
}
