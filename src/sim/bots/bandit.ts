import type { Choice } from '../../battle/choice.js';

/** In full HP bars, as rewards are. With much less, one unlucky start can bury the best choice for good. */
const EXPLORATION = 0.7;

/** One side's record of its choices at one node. It learns with no sight of what the other side picks there. */
export class Bandit {
  private readonly visits: number[];
  private readonly rewards: number[];
  private total = 0;
  private picked = 0;

  constructor(private readonly choices: readonly Choice[]) {
    this.visits = choices.map(() => 0);
    this.rewards = choices.map(() => 0);
  }

  /** UCB1. It looks from a random place, or both sides would try their choices in step. */
  pick(random: number): Choice {
    const { choices, visits, rewards } = this;
    const curiosity = EXPLORATION * Math.sqrt(Math.log(this.total + 1));
    const start = (random * choices.length) | 0;
    let best = -Infinity;
    for (let offset = 0; offset < choices.length && best < Infinity; offset++) {
      const at = (start + offset) % choices.length;
      const tries = visits[at]!;
      const bound = tries === 0 ? Infinity : rewards[at]! / tries + curiosity / Math.sqrt(tries);
      if (bound <= best) continue;
      best = bound;
      this.picked = at;
    }
    return choices[this.picked]!;
  }

  /** Credits the last pick. */
  learn(reward: number): void {
    this.total++;
    this.visits[this.picked]!++;
    this.rewards[this.picked]! += reward;
  }

  /** The most visited choice, or of several the most rewarded. */
  get favourite(): Choice {
    const { choices, visits, rewards } = this;
    const ranked = choices.map((_, at) => at).sort((a, b) => visits[b]! - visits[a]! || rewards[b]! - rewards[a]!);
    return choices[ranked[0]!]!;
  }
}
