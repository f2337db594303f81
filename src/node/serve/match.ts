import type { Battle } from '../../battle/battle.js';
import { type Choice, PASS } from '../../battle/choice.js';
import { Gen2Error } from '../../data/errors.js';
import type { Team } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import type { Bot } from '../../sim/bots/bot.js';
import { Seat } from '../../sim/bots/seat.js';
import { stepAs } from '../../sim/bots/trials.js';
import type { SideIndex } from '../../state/declarations.js';
import type { Seed } from '../../state/generator.js';

export interface Setup {
  readonly teams: readonly Team[];
  readonly turnLimit: number | undefined;
  /** The sides that the client plays: both, or the one that `opponent` does not. */
  readonly sides: readonly SideIndex[];
  readonly opponent: Bot | undefined;
}

/** One battle that a client is playing. */
export class Match {
  readonly battle: Battle;
  private readonly opponent: Seat | undefined;
  private beforeStep: Battle | undefined;

  constructor(
    rules: Rules,
    readonly setup: Setup,
    /** A bigint stands for its digits, as any smaller number does. */
    readonly seed: Seed | bigint,
  ) {
    const { teams, turnLimit, sides, opponent } = setup;
    const exact = typeof seed === 'bigint' ? String(seed) : seed;
    this.battle = rules.createBattle({ teams, seed: exact, turnLimit });
    this.opponent = opponent && new Seat(opponent, this.battle, sides[0] === 0 ? 1 : 0, exact);
  }

  /** If it throws, the battle is as it was. */
  step(choices: readonly Choice[]): void {
    if (choices.length !== this.setup.sides.length) {
      const wanted = this.opponent ? 'one choice, as a bot plays the other side' : "two choices, p1's and p2's";
      throw new Gen2Error('invalid_request', `"choices" must hold ${wanted}.`);
    }
    if (this.opponent) this.stepAgainst(this.opponent, choices[0]!);
    else this.battle.step(choices[0]!, choices[1]!);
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
      while (battle.choices(side)[0] === PASS) stepAs(battle, side, PASS, opponent.choose());
    } catch (error) {
      battle.copyFrom(before);
      throw error;
    }
  }
}
