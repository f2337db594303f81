export type * from './bot.js';
export { BOTS } from './built-in.js';
export { playBattle } from './play.js';
export { searchBot } from './search.js';
