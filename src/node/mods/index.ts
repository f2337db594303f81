export { loadMod } from './load.js';
export { loadRules } from './rules.js';
