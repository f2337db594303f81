// The values that the package gives any mod. The game imports them from here, since the main entry imports the game.

export { FIRST_SWITCH } from './battle/choice.js';
export { matchupOf, NEUTRAL } from './data/dex.js';
export { genderOf } from './data/dvs.js';
export { expAtLevel } from './data/growth.js';
export { atLeast, atMost } from './data/limits.js';
export { MAX_HAPPINESS, MAX_LEVEL, MAX_MOVES, MAX_PARTY, MAX_STAT_EXP } from './data/member.js';
export { TRAITS } from './data/traits.js';
export { MAX_DAMAGE, MAX_STAGE, MAX_STAT, STAGES, STATS } from './state/declarations.js';
export { itemChoice } from './story/choices.js';
export { computeStats } from './teams/stats.js';
