import { playWhole } from '../batch.js';
import { type FightOptions, fightPlanOf } from './plan.js';
import type { Fight } from './results.js';

/** Plays a party against trainers or wild Pokémon many times, on this thread. The same options give the same results. */
export function fight(options: FightOptions): Fight {
  return playWhole(fightPlanOf(options));
}
