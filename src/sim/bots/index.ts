export type * from './bot.js';
export { BOTS } from './built-in.js';
export { playBattle } from './play.js';
export { type Analysis, type ChoiceValue, type SearchBot, searchBot } from './search.js';
