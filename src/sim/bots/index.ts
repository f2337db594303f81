export type * from './bot.js';
