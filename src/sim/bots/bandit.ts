import type { Choice } from '../../battle/choice.js';

/** One side's record of its choices at one node. It learns with no sight of what the other side picks there. */
export class Bandit {
  readonly visits: number[];
  readonly means: number[];
  private total = 0;

  constructor(readonly choices: readonly Choice[]) {
    this.visits = choices.map(() => 0);
    this.means = choices.map(() => 0.5);
  }

  /** A place in `choices`, by UCB1. It looks from a random one, or both sides would try their choices in step. */
  pick(random: number, exploration: number): number {
    const { visits, means } = this;
    const curiosity = exploration * Math.sqrt(Math.log(this.total + 1));
    let at = (random * visits.length) | 0;
    let picked = at;
    let best = -Infinity;
    for (let left = visits.length; left > 0; left--) {
      if (++at === visits.length) at = 0;
      if (visits[at] === 0) return at;
      const bound = means[at]! + curiosity / Math.sqrt(visits[at]!);
      if (bound <= best) continue;
      best = bound;
      picked = at;
    }
    return picked;
  }

  learn(at: number, reward: number): void {
    this.total++;
    this.means[at]! += (reward - this.means[at]!) / ++this.visits[at]!;
  }
}
