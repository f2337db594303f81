import type { Bot } from './bot.js';

export const randomBot: Bot = {
  name: 'random',
  choose: (decision) => decision.choices[(decision.random() * decision.choices.length) | 0]!,
};
