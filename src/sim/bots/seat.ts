import { type Battle, isLegal } from '../../battle/battle.js';
import { type Choice, choicesIn, formatChoice } from '../../battle/choice.js';
import { Gen2Error, messageOf, ModError, refuseOption } from '../../data/errors.js';
import type { SideIndex } from '../../state/declarations.js';
import { Prng, type Seed } from '../../state/generator.js';
import type { Side } from '../../state/side.js';
import { StoryBattle } from '../../story/story-battle.js';
import { checkPool, NO_POOL, type Pool } from '../worlds/guesser.js';
import { Worlds } from '../worlds/worlds.js';
import type { Bot, Decision } from './bot.js';

/** One object serves all of a bot's decisions in a battle. Its fields are private at run time too. */
class BotView implements Decision {
  choices: readonly Choice[] = [];
  readonly side: SideIndex;
  readonly #battle: Battle;
  readonly #generator = new Prng();
  #closed: Pick<Decision, 'side' | 'random'> | undefined;

  constructor(battle: Battle, side: SideIndex, seed: Seed) {
    this.side = side;
    this.#battle = battle;
    // A stream of its own: neither the battle's rolls nor the other bot's draws move it.
    this.#generator.seed(seed, ` bot ${side}`);
  }

  // Both are bound, since a bot may take its decision apart.
  readonly fork = (into?: Battle): Battle => this.#battle.forkWith(this.side, this.#generator, into);
  readonly random = (): number => this.#generator.nextFraction();

  static copy(view: BotView, battle: Battle): BotView {
    const copy = new BotView(battle, view.side, 0);
    copy.#generator.copyWords(view.#generator);
    return copy;
  }

  /** The same decision, with forks that are built from what its side has seen and from nothing else. */
  static closed(view: BotView, pool: Pool, withMods: boolean): Decision {
    const { side, choices, random } = view;
    const battle = view.#battle;
    if (battle instanceof StoryBattle) refuseOption('Sheets can be closed only in a link battle.');
    let worlds: Worlds | undefined;
    const fork = (into?: Battle): Battle => {
      worlds ??= new Worlds(battle.rules, battle.observe(side), battle.field.side(side).roster, pool, withMods);
      return worlds.drawWith(view.#generator, into);
    };
    return Object.assign((view.#closed ??= { side, random }), { choices, fork });
  }
}

/** The same bot, but each of its forks is a guess at the foe, from `pool`, that fits what its side has seen. */
export function closedSheets(bot: Bot, pool: Pool = NO_POOL): Bot {
  if (typeof bot?.choose !== 'function') refuseOption('closedSheets needs a bot, such as BOTS.search.');
  checkPool(pool);
  return {
    name: bot.name,
    choose(decision) {
      if (!(decision instanceof BotView)) refuseOption('A bot with closed sheets needs a decision from playBattle.');
      try {
        return bot.choose(BotView.closed(decision, pool, true));
      } catch (error) {
        if (!(error instanceof ModError)) throw error;
        // A mod's condition may count on a field that nobody sees, and that a world has therefore lost.
        return bot.choose(BotView.closed(decision, pool, false));
      }
    },
  };
}

function describeAnswer(answer: unknown): string {
  if (typeof answer === 'string') return `the text "${answer}"`;
  if (answer === undefined || answer === null || typeof answer === 'number') return String(answer);
  return `a value of type ${typeof answer}`;
}

/** A bot in its place at one battle. It makes the same choices for the same seed. */
export class Seat {
  private readonly side: Side;
  private view: BotView;
  /** A story battle has choices, such as items, that are not among the side's `legal` bits. */
  private readonly story: Battle | undefined;

  constructor(
    private readonly bot: Bot,
    battle: Battle,
    side: SideIndex,
    seed: Seed,
  ) {
    this.side = battle.field.side(side);
    this.view = new BotView(battle, side, seed);
    this.story = battle.vm.story && battle;
  }

  /** The same bot at a clone of its battle, where it goes on to draw what it would have drawn here. */
  copyFor(clone: Battle): Seat {
    const copy = new Seat(this.bot, clone, this.side.index, 0);
    copy.view = BotView.copy(this.view, clone);
    return copy;
  }

  /** Its choice for the battle's next step. The bot is asked only when there is more than one. */
  choose(): Choice {
    const { side, view, story } = this;
    const choices = story ? story.choices(side.index) : choicesIn(side.legal);
    if (choices.length === 1) return choices[0]!;
    view.choices = choices;
    let choice: Choice;
    try {
      choice = this.bot.choose(view);
    } catch (error) {
      throw this.blame(error);
    }
    const isOpen = typeof choice === 'number' && (isLegal(side, choice) || choices.includes(choice));
    return isOpen ? choice : this.refuse(choice, choices);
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
    const legal = choices.map((each) => `${each} (${this.story?.formatChoice(each) ?? formatChoice(each)})`).join(', ');
    throw new Gen2Error(
      'bot_failed',
      `${this.name} returned ${describeAnswer(choice)}, but must return one of ${legal}.`,
    );
  }
}
