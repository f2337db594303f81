import type { Battle } from '../../battle/battle.js';
import { isSwitch } from '../../battle/choice.js';
import type { Bot } from './bot.js';
import { evaluate } from './evaluate.js';

const TRIALS = 3;

export const greedyBot: Bot = {
  name: 'greedy',
  choose(decision) {
    const { side, choices } = decision;
    let trial: Battle | undefined;
    let best = choices[0]!;
    let bestValue = -Infinity;
    for (const choice of choices) {
      let value = 0;
      for (let tried = 0; tried < TRIALS; tried++) {
        trial = decision.fork(trial);
        const replies = trial.choices(side === 0 ? 1 : 0).filter((reply, at) => at === 0 || !isSwitch(reply));
        const reply = replies[(decision.random() * replies.length) | 0]!;
        trial.step(side === 0 ? choice : reply, side === 0 ? reply : choice);
        value += evaluate(trial, side);
      }
      if (value > bestValue) [best, bestValue] = [choice, value];
    }
    return best;
  },
};
