import { Battle, isLegal, type StepOptions } from '../battle/battle.js';
import { type Choice, choicesIn, CHOICE_COUNT, PASS } from '../battle/choice.js';
import { redrawHidden } from '../battle/fork.js';
import type { Observation } from '../battle/observation.js';
import type { RuleSet } from '../battle/rule-set.js';
import type { SavedBattle } from '../battle/saved.js';
import { Gen2Error, refuseOption } from '../data/errors.js';
import type { Bag, Party, StorySetup } from '../data/story.js';
import type { SideIndex } from '../state/declarations.js';
import type { Entropy, Seed } from '../state/generator.js';
import type { Roster } from '../state/roster.js';
import { POINTS } from '../vm/hook-points.js';
import { consult } from '../vm/hooks.js';
import { type Aftermath, type AftermathOptions, bagNow, caughtMember, partyNow } from './aftermath.js';
import { itemChoices, itemProblem } from './bag.js';
import { FIRST_ITEM, formatStoryChoice, parseStoryChoice, RUN, STAY } from './choices.js';
import { isAtMenu, offerStoryChoices, playStoryOpening, playStoryStep, waitsForFoe } from './flow.js';
import { chooseMove } from './foe.js';
import type { SetStory } from './setup.js';
import { trainerOdds, type TrainerChance } from './trainer-odds.js';

/** A story battle's rules: a battle's, and the parties that they have checked. */
export interface StoryRuleSet extends RuleSet {
  /** Marks a party that a battle has left as fit for the next without a second check. */
  vouchFor(party: Party): Party;
}

export interface StoryObservation extends Observation {
  /** All that is legal now. `mask` has an entry for each choice up to `RUN`, but none for the items. */
  readonly choices: readonly Choice[];
  readonly bag: Bag;
}

const LISTS = new Map<number, readonly Choice[]>();

function menuOf(legal: number): readonly Choice[] {
  if (legal < 1 << CHOICE_COUNT) return choicesIn(legal);
  let list = LISTS.get(legal);
  if (!list) {
    const more = [STAY, RUN].filter((choice) => legal & (1 << choice));
    LISTS.set(legal, (list = Object.freeze([...choicesIn(legal % (1 << CHOICE_COUNT)), ...more])));
  }
  return list;
}

/** A battle against a trainer or a wild Pokémon. Side 0 is the player, and side 1 is never asked. */
export class StoryBattle extends Battle {
  /** @internal */ declare readonly rules: StoryRuleSet;

  /** @internal */
  constructor(rules: StoryRuleSet, first: Roster, second: Roster, story: SetStory) {
    super(rules, first, second);
    this.vm.story = story;
  }

  private get story(): SetStory {
    return this.vm.story as SetStory;
  }

  /** With the seed, it makes the same battle again. */
  override get setup(): StorySetup {
    const { party, opponent, badges, style, timeOfDay, bags } = this.story;
    const bag = Object.fromEntries(bags[0].map(({ item, count }) => [item.name, count]));
    return { party, ...opponent, badges: [...badges], style, timeOfDay, bag };
  }

  /** The player's Pokémon as they stand now. */
  get party(): Party {
    return partyNow(this.vm);
  }

  get bag(): Bag {
    return bagNow(this.vm, 0);
  }

  get trainerBag(): Bag {
    return bagNow(this.vm, 1);
  }

  override choices(side: SideIndex): readonly Choice[] {
    if (side !== 0) return super.choices(side);
    const menu = menuOf(this.field.p1.legal);
    if (this.story.bags[0].length === 0 || !isAtMenu(this.vm)) return menu;
    return [...menu, ...itemChoices(this.vm)];
  }

  override step(choice: Choice, foe: Choice = PASS, options?: StepOptions): void {
    if (this.delivering || foe !== PASS || !this.accepts(choice)) this.refuseChoice(choice, foe);
    this.playAnyStep(choice, PASS, options);
  }

  override formatChoice(choice: Choice): string {
    return formatStoryChoice(this.vm.dex, choice);
  }

  override parseChoice(text: string): Choice {
    return parseStoryChoice(this.vm.dex, text);
  }

  /**
   * The exact odds of what the game's side does this turn, likeliest first. Its move never depends on the player's
   * choice, but a switch or an item can. They add up to less than 1 by the chance that the choice ends the battle.
   */
  trainerOdds(choice: Choice | undefined = this.choices(0)[0]): TrainerChance[] {
    if (this.next !== 'turn')
      refuseOption(`trainerOdds needs a battle that is at the start of a turn, not at "${this.next}".`);
    return trainerOdds(this, choice!);
  }

  /** After a win, each Pokémon that has gained a level evolves if it can. */
  aftermath({ evolve = true }: AftermathOptions = {}): Aftermath {
    if (!this.result) throw new Gen2Error('battle_not_over', 'The battle is not over, so it has no aftermath yet.');
    if (typeof evolve !== 'boolean' && typeof evolve !== 'function')
      refuseOption('evolve must be true, false or a function.');
    const party = evolve && this.result === 'p1' ? this.evolved(evolve) : this.party;
    const caught = this.endReason === 'caught' ? caughtMember(this.clone().vm) : undefined;
    return { party: this.rules.vouchFor(party), bag: this.bag, caught };
  }

  override clone(): StoryBattle {
    return super.clone() as StoryBattle;
  }

  override copyFrom(other: Battle): void {
    super.copyFrom(other);
    this.vm.story = other.vm.story;
  }

  override fork(side: SideIndex, seed: Seed, into?: Battle): StoryBattle {
    return super.fork(side, seed, into) as StoryBattle;
  }

  override observe(side: SideIndex): StoryObservation {
    const { legal } = this.field.side(side);
    const mask = Array.from({ length: FIRST_ITEM }, (_, at) => ((legal >> at) & 1) as 0 | 1);
    return { ...super.observe(side), mask, choices: this.choices(side), bag: bagNow(this.vm, side) };
  }

  override save(): SavedBattle {
    return { ...super.save(), story: { setup: this.setup, bags: [this.bag, this.trainerBag] } };
  }

  /** @internal */
  override blank(): StoryBattle {
    return new StoryBattle(this.rules, this.field.p1.roster, this.field.p2.roster, this.story);
  }

  /** @internal */
  override offerChoices(): void {
    const { field, vm } = this;
    const isStuck = waitsForFoe(vm) || (field.pause === 'cornered' && vm.p1.hp > 0);
    if (isStuck && !field.result)
      throw new Gen2Error('invalid_position', 'The battle waits for no choice of the player.');
    offerStoryChoices(vm);
  }

  /** @internal */
  protected override playOpening(): void {
    playStoryOpening(this.vm);
  }

  /** @internal */
  protected override advance(choice: Choice): void {
    playStoryStep(this.vm, choice);
  }

  /** @internal A move that the foe has selected is drawn again by its own rules, from the position as it is now. */
  protected override redraw(side: SideIndex, seed: Entropy): void {
    redrawHidden(this.vm, side, seed, side === 0 ? chooseMove : undefined);
  }

  private evolved(agrees: true | Exclude<AftermathOptions['evolve'], boolean | undefined>): Party {
    const { party, story } = this;
    if (party.every(({ level }, slot) => level === story.party[slot]!.level)) return party;
    const { vm } = this.clone();
    consult(vm, POINTS.evolving, vm.p1);
    const members = partyNow(vm).map((after, slot) => {
      const before = party[slot]!;
      return after.species === before.species || agrees === true || agrees(before, after.species, slot)
        ? after
        : before;
    });
    return Object.freeze(members);
  }

  private isItem(choice: Choice): boolean {
    return Number.isInteger(choice) && choice >= FIRST_ITEM && isAtMenu(this.vm);
  }

  private accepts(choice: Choice): boolean {
    return isLegal(this.field.p1, choice) || (this.isItem(choice) && itemProblem(this.vm, choice) === undefined);
  }

  private refuseChoice(choice: Choice, foe: Choice): never {
    if (this.delivering || this.result || !this.isItem(choice) || this.accepts(choice))
      this.refuseStep(this.accepts(choice) ? 1 : 0, choice, foe);
    throw new Gen2Error(
      'illegal_choice',
      `p1 cannot choose ${this.formatChoice(choice)}: ${itemProblem(this.vm, choice)}.`,
    );
  }
}
