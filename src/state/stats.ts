import { MAX_STAGE, MAX_STAT, type Stage } from './declarations.js';
import { shiftOf } from './generated.js';

/** In hundredths, from stage -6. */
const STAGE_MULTIPLIERS = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];

/** The seven stages share one word, four bits each, so that a switch clears them with one store. */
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
