// The values that the package gives any mod. The game imports them from here, since the main entry imports the game.

export { NEUTRAL } from './data/dex.js';
export { atLeast, atMost } from './data/limits.js';
export { MAX_MOVES, MAX_PARTY } from './data/member.js';
export { TRAITS } from './data/traits.js';
export { MAX_DAMAGE, MAX_STAGE, MAX_STAT, STAGES, STATS } from './state/declarations.js';
