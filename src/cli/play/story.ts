import { FIRST_SWITCH, isSwitch } from '../../battle/choice.js';
import {
  type Bot,
  type Choice,
  FIRST_ITEM,
  type Goal,
  plannerBot,
  RUN,
  type Seed,
  STAY,
  type StoryBattle,
} from '../../index.js';
import { nameOfChoice } from '../../odds/named-choices.js';
import { oneLine } from '../../render/words.js';
import { Seat } from '../../sim/bots/seat.js';
import { splitItemChoice } from '../../story/choices.js';
import { alignColumns } from '../layout.js';
import { chanceText, percent } from '../odds/describe.js';
import type { MenuItem } from './menu.js';

/** A person waits a moment for advice, so it can be far more thorough than in a run of many battles. */
const ADVICE_EFFORT = 40_000;
const ADVICE_SHOWN = 4;
const FIRST_EXTRA_NUMBER = 11;
const HOW_RANKED = 'They are listed best first, which also counts the HP and items that each would leave you.';
const AIMS = { win: 'to win', flawless: 'to win with nobody fainting, or once one has, to win', catch: 'to catch it' };

function nameOf(battle: StoryBattle, choice: Choice): string {
  const { p1, dex } = battle.field;
  if (choice === STAY || choice === RUN) return choice === STAY ? 'Stay' : 'Run';
  if (isSwitch(choice)) return `Switch to ${p1.party[choice - FIRST_SWITCH]!.profile.name}`;
  if (choice < FIRST_ITEM) return nameOfChoice(battle, 0, choice);
  const { number, slot, moveSlot } = splitItemChoice(choice);
  const target = slot === undefined ? undefined : p1.party[slot]!.profile;
  const move = moveSlot === undefined ? '' : `'s ${target!.moves[moveSlot]!.name}`;
  return `${dex.item.at(number)!.name}${target ? ` on ${target.name}${move}` : ''}`;
}

/** Staying in, running, and each use of an item. They are numbered on from the party. */
export function storyMenuOf(battle: StoryBattle): MenuItem[] {
  return battle
    .choices(0)
    .filter((choice) => choice >= STAY)
    .map((choice, at) => {
      const name = nameOf(battle, choice);
      // An item's name alone means the Pokémon that is out.
      const isOnActive = choice >= FIRST_ITEM && splitItemChoice(choice).slot === battle.field.p1.active.pokemon.slot;
      const names = [
        name,
        name.replace(' on ', ' '),
        ...(isOnActive ? [name.split(' on ')[0]!] : choice === STAY ? ['No'] : []),
      ];
      return { number: FIRST_EXTRA_NUMBER + at, choice, names, refusal: undefined };
    });
}

const table = (rows: readonly string[][]): string[] => alignColumns(rows, 1, '  ').map((line) => `  ${oneLine(line)}`);

/** Answers what a player may ask at the table, without taking a turn. */
export class Second {
  private readonly seat: Seat;
  private rows: string[][] = [];

  constructor(
    private readonly battle: StoryBattle,
    private readonly goal: Goal,
    seed: Seed,
  ) {
    const planner = plannerBot({ goal, effort: ADVICE_EFFORT });
    const adviser: Bot = {
      name: planner.name,
      choose: (decision) => {
        const advice = planner.advise(decision).slice(0, ADVICE_SHOWN);
        this.rows = advice.map(({ choice, successRate }) => [
          nameOf(battle, choice),
          `${Math.round(100 * successRate)}%`,
        ]);
        return advice[0]!.choice;
      },
    };
    this.seat = new Seat(adviser, battle, 0, seed);
  }

  /** Undefined for a line that is no question. */
  answer(line: string): string[] | undefined {
    if (/^odds$/i.test(line)) return this.odds();
    if (/^(advice|hint)$/i.test(line)) return this.advice();
    return /^(bag|items?)$/i.test(line) ? this.bag() : undefined;
  }

  private odds(): string[] {
    const { battle } = this;
    if (battle.next !== 'turn') return ['The foe chooses nothing until the next turn.'];
    const rows = battle.trainerOdds().map((chance) => [chanceText(chance), percent(chance.probability)]);
    return rows.length > 0 ? ['The foe, if you stay in:', ...table(rows)] : ['The foe has nothing to choose.'];
  }

  private advice(): string[] {
    this.rows = [];
    const best = oneLine(`The planner's choice: ${nameOf(this.battle, this.seat.choose())}.`);
    return this.rows.length > 1
      ? [`${best} Its rough chances ${AIMS[this.goal]}:`, ...table(this.rows), HOW_RANKED]
      : [best];
  }

  private bag(): string[] {
    const uses = storyMenuOf(this.battle).filter(({ choice }) => choice >= FIRST_ITEM);
    const held = Object.entries(this.battle.bag).flatMap(([name, count]) => (count > 0 ? `${name} ×${count}` : []));
    if (held.length === 0) return ['The bag is empty.'];
    const lines = uses.map(({ number, names }) => oneLine(` ${String(number).padStart(4)} ${names[0]}`));
    return [oneLine(`The bag: ${held.join(', ')}`), ...(lines.length > 0 ? lines : ['None of it is of use just now.'])];
  }
}
