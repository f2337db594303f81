import { greedyBot } from './greedy.js';
import { randomBot } from './random.js';

export type * from './bot.js';
export { playBattle } from './play.js';

export const BOTS = Object.freeze({ random: randomBot, greedy: greedyBot });
