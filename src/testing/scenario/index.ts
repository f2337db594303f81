export type { NamedChoice } from './choices.js';
export { editBattle, type PositionRecipe } from './edit.js';
export type { ForcedRolls } from './forced-rolls.js';
export { type Scenario, scenario, type ScenarioOptions, type ScenarioSide } from './scenario.js';
