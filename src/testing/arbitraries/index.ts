export { arbitraryChoices, choiceFor, type Wish, type Wishes } from './choices.js';
export { arbitraryEffectList } from './effect-lists.js';
export { arbitraryBattle, type BattlePlan, type PlannedTurn } from './plans.js';
export type { ArbitraryOptions } from './pool.js';
export { applyPosition, arbitraryPosition, type Position, type PositionFeature } from './positions.js';
export { arbitraryPokemon, arbitraryTeam } from './teams.js';
