import type { Bot } from './bot.js';
import { choiceAt } from './trials.js';

export const randomBot: Bot = {
  name: 'random',
  choose: (decision) => choiceAt(decision.choices, decision.random()),
};
