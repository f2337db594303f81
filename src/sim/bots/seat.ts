import { type Battle, isLegal } from '../../battle/battle.js';
import { type Choice, choicesIn, formatChoice } from '../../battle/choice.js';
import { Gen2Error, messageOf, ModError } from '../../data/errors.js';
import type { SideIndex } from '../../state/declarations.js';
import { Prng, type Seed } from '../../state/generator.js';
import type { Side } from '../../state/side.js';
import type { Bot, Decision } from './bot.js';

/** One object serves all of a bot's decisions in a battle. Its fields are private at run time too. */
class BotView implements Decision {
  choices: readonly Choice[] = [];
  readonly side: SideIndex;
  readonly #battle: Battle;
  readonly #generator = new Prng();

  constructor(battle: Battle, side: SideIndex, seed: Seed) {
    this.side = side;
    this.#battle = battle;
    // A stream of its own: neither the battle's rolls nor the other bot's draws move it.
    this.#generator.seed(seed, ` bot ${side}`);
  }

  // Both are bound, since a bot may take its decision apart.
  readonly fork = (into?: Battle): Battle => this.#battle.forkWith(this.side, this.#generator, into);
  readonly random = (): number => this.#generator.nextFraction();
}

function describeAnswer(answer: unknown): string {
  if (typeof answer === 'string') return `the text "${answer}"`;
  if (answer === undefined || answer === null || typeof answer === 'number') return String(answer);
  return `a value of type ${typeof answer}`;
}

/** A bot in its place at one battle. It makes the same choices for the same seed. */
export class Seat {
  private readonly side: Side;
  private readonly view: BotView;

  constructor(
    private readonly bot: Bot,
    battle: Battle,
    side: SideIndex,
    seed: Seed,
  ) {
    this.side = battle.field.side(side);
    this.view = new BotView(battle, side, seed);
  }

  /** Its choice for the battle's next step. The bot is asked only when there is more than one. */
  choose(): Choice {
    const { side, view } = this;
    const choices = choicesIn(side.legal);
    if (choices.length === 1) return choices[0]!;
    view.choices = choices;
    let choice: Choice;
    try {
      choice = this.bot.choose(view);
    } catch (error) {
      throw this.blame(error);
    }
    return typeof choice === 'number' && isLegal(side, choice) ? choice : this.refuse(choice, choices);
  }

  private get name(): string {
    return `Bot "${this.bot.name}" (p${this.side.index + 1}, turn ${this.side.field.turn})`;
  }

  /** A mod that fails in a bot's trial is still the mod's to fix. */
  private blame(error: unknown): Error {
    if (error instanceof ModError) return error;
    return new Gen2Error('bot_failed', `${this.name} threw: ${messageOf(error)}`, { cause: error });
  }

  private refuse(choice: unknown, choices: readonly Choice[]): never {
    if (choice instanceof Promise) {
      // Nobody waits for it, so if it fails it would take the process down.
      choice.catch(() => {});
      throw new Gen2Error('bot_failed', `${this.name} returned a promise, but "choose" must not be async.`);
    }
    const legal = choices.map((each) => `${each} (${formatChoice(each)})`).join(', ');
    throw new Gen2Error(
      'bot_failed',
      `${this.name} returned ${describeAnswer(choice)}, but must return one of ${legal}.`,
    );
  }
}
