export type { NamedChoice } from '../../odds/named-choices.js';
export { editBattle, type PositionRecipe } from './edit.js';
export type { ForcedRolls } from '../../odds/forced-rolls.js';
export {
  type Scenario,
  scenario,
  type ScenarioOptions,
  type ScenarioSide,
  type StoryScenarioOptions,
} from './scenario.js';
