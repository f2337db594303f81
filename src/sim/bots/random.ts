import type { Bot } from './bot.js';
import { choiceAt, isFighting } from './trials.js';

export const randomBot: Bot = {
  name: 'random',
  choose(decision) {
    const { choices } = decision;
    // They are in order, so the last tells whether any must be left out.
    return choiceAt(isFighting(choices[choices.length - 1]!) ? choices : choices.filter(isFighting), decision.random());
  },
};
