export { checkGame, checkMod } from './check-mod.js';
export { checkedScenario, type CheckedScenarioOptions } from './checked-scenario.js';
export type {
  CheckedStep,
  CheckOptions,
  CheckReport,
  CheckSettings,
  Finding,
  FindingKind,
  NeverRan,
  Property,
} from './types.js';
