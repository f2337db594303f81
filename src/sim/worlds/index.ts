export { closedSheets } from '../bots/seat.js';
export type { Pool } from './guesser.js';
export { createWorlds, type Worlds, type WorldsOptions } from './worlds.js';
