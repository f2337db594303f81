import type { Bag, PartyMemberSpec } from '../../data/story.js';
import type { Rules, StoryOptions } from '../../mods/rules.js';
import { seedText } from '../../state/generator.js';
import { healed } from '../../story/party.js';
import type { StoryBattle } from '../../story/story-battle.js';
import type { PartyDrawer } from '../../teams/player/drawer.js';
import type { Bot } from '../bots/index.js';
import type { Billing, Foe } from './opponents.js';
import type { Setting } from './setting.js';

/** One rule set, with the party and the opponents as it reads them. */
export interface FightArena {
  readonly rules: Rules;
  readonly drawer: PartyDrawer;
  readonly billings: readonly Billing[];
}

/** All that decides an attempt, beside its index and its arena. */
export interface Course {
  readonly foes: readonly Foe[];
  readonly setting: Setting;
  /** For each opponent. */
  readonly bots: readonly Bot[];
  /** Party slots. Attempt `i` is led by the one at `i % leads.length`. */
  readonly leads: readonly number[];
  readonly heal: 'never' | 'first' | 'each';
  readonly seed: string;
  readonly turnLimit: number;
}

/** What goes into a battle from the one before. */
interface Carried {
  readonly party: readonly PartyMemberSpec[];
  readonly bag: Bag;
}

/** Makes the battle against the opponent with this number, and plays it to its end. */
export type BattlePlayer = (options: StoryOptions, bot: Bot, opponent: number) => StoryBattle;

export const leadOf = ({ leads }: Course, index: number): number => leads[index % leads.length]!;

/** The lead changes places with the first, as in the game's menu. It gives a slot in battle for a place, and back. */
export const swapped = (lead: number, slot: number): number => (slot === 0 ? lead : slot === lead ? 0 : slot);

/** Every lead plays the same seeds, so that their figures differ by as little chance as they can. */
const seedOf = ({ seed, leads }: Course, index: number): string =>
  `${seed}/${seedText(Math.floor(index / leads.length))}`;

export function startOf(course: Course, { rules, drawer }: FightArena, index: number): Carried {
  const drawn = drawer.draw(seedOf(course, index));
  const party = drawn.map((_, slot) => drawn[swapped(leadOf(course, index), slot)]!);
  return { party: course.heal === 'never' ? party : rules.buildParty(party).map(healed), bag: course.setting.bag };
}

export function optionsOf(course: Course, opponent: number, index: number, carried: Carried): StoryOptions {
  const { foes, setting, turnLimit } = course;
  const { badges, style, timeOfDay } = setting;
  const seed = `${seedOf(course, index)}/${opponent}`;
  return { ...carried, ...foes[opponent]!, badges: badges[opponent]!, style, timeOfDay, seed, turnLimit };
}

/** Fights the opponents in a row until one is not beaten, and returns the battles. */
export function playAttempt(course: Course, arena: FightArena, index: number, play: BattlePlayer): StoryBattle[] {
  const battles: StoryBattle[] = [];
  let carried = startOf(course, arena, index);
  for (const [opponent, bot] of course.bots.entries()) {
    const battle = play(optionsOf(course, opponent, index, carried), bot, opponent);
    if (battles.push(battle) === course.foes.length || battle.result !== 'p1') break;
    const { party, bag } = battle.aftermath();
    carried = { party: course.heal === 'each' ? party.map(healed) : party, bag };
  }
  return battles;
}
