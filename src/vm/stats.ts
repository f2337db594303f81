import type { Battler } from '../state/battler.js';
import type { Stat } from '../state/declarations.js';

/** In hundredths, from stage -6. */
const STAGE_MULTIPLIERS = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

export function applyStages(battler: Battler): void {
  battler.scaleByStages(STAGE_MULTIPLIERS);
}

function divideStat(battler: Battler, stat: Stat, divisor: number): void {
  battler.setStat(stat, Math.max(1, (battler.stat(stat) / divisor) | 0));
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
