export { type DamageOdds, damageOdds, type DamageRange, damageRange } from './damage-odds.js';
export type { Chance } from './distribution.js';
export type { Coverage, OddsOptions } from './search.js';
export { type Outcome, type StepOdds, stepOdds } from './step-odds.js';
