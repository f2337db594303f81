import type { Battle } from '../../../battle/battle.js';
import { type Choice, CHOICE_COUNT, formatChoice } from '../../../battle/choice.js';
import { MAX_MOVES, MAX_PARTY } from '../../../data/member.js';
import { type Column, MAX_CELL } from '../../../sim/encoding/columns.js';
import type { SideIndex } from '../../../state/declarations.js';
import { FIRST_ITEM, itemChoice } from '../../../story/choices.js';
import type { StoryBattle } from '../../../story/story-battle.js';
import type { BagEntry } from '../../../vm/story.js';

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

const bagOf = ({ vm }: Battle): readonly BagEntry[] => vm.story!.bags[0];

function usesOf({ item, effect }: BagEntry): Choice[] {
  if (!effect!.target) return [itemChoice(item)];
  if (effect!.target === 'pokemon') return upTo(MAX_PARTY).map((slot) => itemChoice(item, slot));
  return upTo(MAX_PARTY).flatMap((slot) => upTo(MAX_MOVES).map((moveSlot) => itemChoice(item, slot, moveSlot)));
}

/** Each item that has a use in battle, once, with the most that any bag holds. */
function itemsOf(stories: readonly StoryBattle[]): BagEntry[] {
  const entries = stories.flatMap(bagOf).filter(({ effect, count }) => effect && count > 0);
  entries.sort((a, b) => a.item.number - b.item.number || a.count - b.count);
  return entries.filter(({ item }, at) => item !== entries[at + 1]?.item);
}

/** The choices that can come up in a batch, numbered without gaps, and the bag that some of them need. */
export class Actions {
  readonly choices: readonly Choice[];
  readonly names: readonly string[];
  readonly count: number;
  readonly bagColumns: readonly Column[];
  private readonly menuSize: number;
  private readonly items: readonly BagEntry[];
  private readonly byChoice: ReadonlyMap<Choice, number>;

  /** Takes a battle of each story, or none for link battles. */
  constructor(stories: readonly StoryBattle[]) {
    const [story] = stories;
    this.items = itemsOf(stories);
    this.menuSize = story ? FIRST_ITEM : CHOICE_COUNT;
    this.choices = [...upTo(this.menuSize), ...this.items.flatMap(usesOf)];
    this.names = this.choices.map((choice) => story?.formatChoice(choice) ?? formatChoice(choice));
    this.count = this.choices.length;
    this.byChoice = new Map(this.choices.map((choice, action) => [choice, action]));
    this.bagColumns = this.items.map(({ item, count }) => ({
      name: `bag.${item.name}`,
      min: 0,
      max: Math.min(count, MAX_CELL),
    }));
  }

  writeMask(battle: Battle, side: SideIndex, masks: Uint8Array, at: number): void {
    const { legal } = battle.field.side(side);
    const { menuSize } = this;
    for (let choice = 0; choice < menuSize; choice++) masks[at + choice] = (legal >> choice) & 1;
    if (this.items.length === 0) return;
    masks.fill(0, at + menuSize, at + this.count);
    for (const choice of battle.choices(side)) masks[at + this.byChoice.get(choice)!] = 1;
  }

  writeBag(battle: Battle, into: Int16Array, at: number): void {
    for (const { item } of this.items) {
      const count = bagOf(battle).find((entry) => entry.item === item)?.count ?? 0;
      into[at++] = Math.min(count - battle.field.p1.itemsSpent(item), MAX_CELL);
    }
  }
}
