import type { Battle } from '../../battle/battle.js';
import { type Choice, formatChoice } from '../../battle/choice.js';
import { Gen2Error, messageOf, ModError } from '../../data/errors.js';
import type { SideIndex } from '../../state/declarations.js';
import { nextWord, type Seed, seedGenerator } from '../../state/generator.js';
import { endOf, PLACES } from '../../state/layout.js';
import type { Bot, Decision } from './bot.js';

const GENERATOR_SIZE = endOf(PLACES.field.generator);

/** One object serves all of a bot's decisions in a battle. Its fields are private at run time too. */
class BotView implements Decision {
  choices: readonly Choice[] = [];
  readonly side: SideIndex;
  readonly #battle: Battle;
  readonly #generator = new Int32Array(GENERATOR_SIZE);

  constructor(battle: Battle, side: SideIndex, seed: Seed) {
    this.side = side;
    this.#battle = battle;
    // A stream of its own: neither the battle's rolls nor the other bot's draws move it.
    seedGenerator(this.#generator, `${seed} bot ${side}`);
  }

  fork(into?: Battle): Battle {
    return this.#battle.fork(this.side, nextWord(this.#generator) >>> 2, into);
  }

  random(): number {
    return (nextWord(this.#generator) >>> 0) * 2 ** -32;
  }
}

/** A bot in its place at one battle. It makes the same choices for the same seed. */
export class Seat {
  private readonly view: BotView;

  constructor(
    private readonly bot: Bot,
    private readonly battle: Battle,
    private readonly side: SideIndex,
    seed: Seed,
  ) {
    this.view = new BotView(battle, side, seed);
  }

  /** Its choice for the battle's next step. The bot is asked only when there is more than one. */
  choose(): Choice {
    const choices = this.battle.choices(this.side);
    if (choices.length === 1) return choices[0]!;
    this.view.choices = choices;
    let choice: Choice;
    try {
      choice = this.bot.choose(this.view);
    } catch (error) {
      throw this.blame(error);
    }
    const { legal } = this.battle.field.side(this.side);
    return (choice & 15) === choice && (legal >> choice) & 1 ? choice : this.refuse(choice, choices);
  }

  private get name(): string {
    return `Bot "${this.bot.name}" (p${this.side + 1}, turn ${this.battle.turn})`;
  }

  /** A mod that fails in a bot's trial is still the mod's to fix. */
  private blame(error: unknown): Error {
    if (error instanceof ModError) return error;
    return new Gen2Error('bot_failed', `${this.name} threw: ${messageOf(error)}`, { cause: error });
  }

  private refuse(choice: unknown, choices: readonly Choice[]): never {
    const given =
      choice instanceof Promise ? 'a promise' : typeof choice === 'string' ? `the text "${choice}"` : String(choice);
    const legal = choices.map((each) => `${each} (${formatChoice(each)})`).join(', ');
    throw new Gen2Error('bot_failed', `${this.name} returned ${given}, but must return one of ${legal}.`);
  }
}
