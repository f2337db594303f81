import { type Choice, CHOICE_COUNT } from '../../battle/choice.js';
import { MAX_PARTY } from '../../data/member.js';
import type { Side } from '../../state/side.js';
import { choiceAt, stayingChoices } from './trials.js';

/** The share of picks that are made at random. */
const WHIM = 0.2;
/** In full HP bars: the benefit of the doubt that a move gets after one try. It fades with more. */
const OPTIMISM = 0.3;
const SIZE = MAX_PARTY * MAX_PARTY * CHOICE_COUNT;

/**
 * How one side plays beyond the search's tree. It learns what each move gains at once against each foe, and mostly
 * takes the best: random playouts would misjudge every Pokémon that has one good move and three poor ones.
 */
export class Habits {
  private readonly tries = new Float32Array(SIZE);
  private readonly meanGains = new Float32Array(SIZE);
  private picked = 0;

  constructor(private readonly side: Side) {}

  pick(random: number): Choice {
    const { side } = this;
    const choices = stayingChoices(side);
    const matchup = (side.active.pokemon.slot * MAX_PARTY + side.foe.active.pokemon.slot) * CHOICE_COUNT;
    const choice = random < WHIM ? choiceAt(choices, random / WHIM) : this.best(choices, matchup);
    this.picked = matchup + choice;
    return choice;
  }

  /** Credits the last pick. */
  learn(gain: number): void {
    const { picked, tries, meanGains } = this;
    meanGains[picked]! += (gain - meanGains[picked]!) / ++tries[picked]!;
  }

  private best(choices: readonly Choice[], matchup: number): Choice {
    let best = choices[0]!;
    let bestHope = -Infinity;
    for (const choice of choices) {
      const tries = this.tries[matchup + choice]!;
      if (tries === 0) return choice;
      const hope = this.meanGains[matchup + choice]! + OPTIMISM / tries;
      if (hope <= bestHope) continue;
      best = choice;
      bestHope = hope;
    }
    return best;
  }
}
