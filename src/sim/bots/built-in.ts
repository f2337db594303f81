import type { Bot } from './bot.js';
import { greedyBot } from './greedy.js';
import { randomBot } from './random.js';
import { searchBot } from './search.js';

export const BOTS = Object.freeze({ random: randomBot, greedy: greedyBot, search: searchBot() });

/** `random`, `greedy`, `search` or `search:PLAYOUTS`. */
export function builtInBot(name: string): Bot | undefined {
  if (name.startsWith('search:')) return searchBot(Number(name.slice('search:'.length)));
  return Object.hasOwn(BOTS, name) ? BOTS[name as keyof typeof BOTS] : undefined;
}
