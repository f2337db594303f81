import type { Battler } from '../state/battler.js';

/** In hundredths, from stage -6. */
const STAGE_MULTIPLIERS = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

export function applyStages(battler: Battler): void {
  if (battler.mayHaveConditions) battler.scaleByStages(STAGE_MULTIPLIERS);
}

export function applyStatusPenalty(battler: Battler): void {
  const { status } = battler;
  if (status === 'par') battler.setStat('speed', battler.stat('speed') >> 2 || 1);
  else if (status === 'brn') battler.setStat('attack', battler.stat('attack') >> 1 || 1);
}

export function recalculateStats(battler: Battler): void {
  applyStages(battler);
  applyStatusPenalty(battler);
}
