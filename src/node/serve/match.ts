import type { Battle } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import type { Bot } from '../../sim/bots/bot.js';
import { Seat } from '../../sim/bots/seat.js';
import { stepAs } from '../../sim/bots/trials.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Seed } from '../../state/generator.js';

export interface Seating {
  /** The sides that the client plays: both, or the one that is left by `opponent` or by the game in a story battle. */
  readonly sides: readonly SideIndex[];
  readonly opponent: Bot | undefined;
}

export interface Setup extends Seating {
  start(seed: Seed): Battle;
}

const PASS_BIT = 1 << PASS;

/** One battle that a client is playing. */
export class Match {
  private beforeStep: Battle | undefined = undefined;

  private constructor(
    readonly setup: Setup,
    readonly battle: Battle,
    private readonly opponent: Seat | undefined,
  ) {}

  static start(setup: Setup, seed: Seed): Match {
    return Match.seated(setup, setup.start(seed), seed);
  }

  private static seated(setup: Setup, battle: Battle, seed: Seed): Match {
    const { opponent, sides } = setup;
    return new Match(setup, battle, opponent && new Seat(opponent, battle, sides[0] === 0 ? 1 : 0, seed));
  }

  /** An exact copy, down to the opponent's future choices. */
  clone(): Match {
    const battle = this.battle.clone();
    return new Match(this.setup, battle, this.opponent?.copyFor(battle));
  }

  /** The same position with other luck. */
  fork(seed: Seed): Match {
    return Match.seated(this.setup, this.battle.fork(this.setup.sides[0]!, seed), seed);
  }

  /** Takes a choice for each side that the client plays. If it throws, the battle is as it was. */
  step(first: Choice, second: Choice | undefined): void {
    if ((second === undefined) !== (this.setup.sides.length === 1)) {
      const wanted = second === undefined ? "two choices, p1's and p2's" : 'one choice, as you play one side';
      throw new Gen2Error('invalid_request', `"choices" must hold ${wanted}.`);
    }
    if (this.opponent) this.stepAgainst(this.opponent, first);
    else this.battle.step(first, second ?? PASS);
  }

  /** Plays on until the client has something to decide. */
  private stepAgainst(opponent: Seat, choice: Choice): void {
    const { battle } = this;
    const side = this.setup.sides[0]!;
    // A step that will be refused must not move the bot's generator, so the bot is not asked.
    if (!battle.choices(side).includes(choice)) return stepAs(battle, side, choice, battle.choices(side ? 0 : 1)[0]!);
    const before = (this.beforeStep ??= battle.clone());
    before.copyFrom(battle);
    try {
      stepAs(battle, side, choice, opponent.choose());
      while (battle.field.side(side).legal === PASS_BIT) stepAs(battle, side, PASS, opponent.choose());
    } catch (error) {
      battle.copyFrom(before);
      throw error;
    }
  }
}
