import { type Choice, CHOICE_COUNT, formatChoice, parseChoice } from '../battle/choice.js';
import type { Dex, Item } from '../data/dex.js';
import { Gen2Error } from '../data/errors.js';
import { MAX_MOVES, MAX_PARTY } from '../data/member.js';
import { quote } from '../data/text.js';
import { checkInteger } from '../state/codec.js';

/** Declines the switch that the Shift style offers. */
export const STAY = CHOICE_COUNT;
export const RUN = STAY + 1;
export const FIRST_ITEM = RUN + 1;

/** Each item has a run of numbers: itself alone, on each party slot, and on each move of each. */
const TARGETS = 1 + MAX_PARTY + MAX_PARTY * MAX_MOVES;

export interface ItemChoice {
  readonly number: number;
  readonly slot: number | undefined;
  readonly moveSlot: number | undefined;
}

/** The choice of using an item, on a party slot and a move slot (each from 0) where it needs them. */
export function itemChoice({ number }: Pick<Item, 'number'>, slot?: number, moveSlot?: number): Choice {
  const alone = FIRST_ITEM + number * TARGETS;
  if (slot === undefined) return alone;
  checkInteger('A party slot', slot, 0, MAX_PARTY - 1);
  if (moveSlot === undefined) return alone + 1 + slot;
  return alone + 1 + MAX_PARTY + slot * MAX_MOVES + checkInteger('A move slot', moveSlot, 0, MAX_MOVES - 1);
}

export function splitItemChoice(choice: Choice): ItemChoice {
  const number = ((choice - FIRST_ITEM) / TARGETS) | 0;
  const target = ((choice - FIRST_ITEM) % TARGETS) - 1;
  if (target < MAX_PARTY) return { number, slot: target < 0 ? undefined : target, moveSlot: undefined };
  return { number, slot: ((target - MAX_PARTY) / MAX_MOVES) | 0, moveSlot: (target - MAX_PARTY) % MAX_MOVES };
}

export function formatStoryChoice(dex: Dex, choice: Choice): string {
  if (choice === STAY) return 'stay';
  if (choice === RUN) return 'run';
  if (!Number.isInteger(choice) || choice < FIRST_ITEM) return formatChoice(choice);
  const { number, slot, moveSlot } = splitItemChoice(choice);
  const item = dex.item.at(number);
  if (!item) throw new Gen2Error('illegal_choice', `${choice} is no choice.`);
  return ['item', item.name, ...[slot, moveSlot].flatMap((at) => (at === undefined ? [] : [at + 1]))].join(' ');
}

export function parseStoryChoice(dex: Dex, text: string): Choice {
  const words = String(text).trim().split(/\s+/);
  const verb = words.shift()!.toLowerCase();
  if (words.length === 0 && (verb === 'stay' || verb === 'run')) return verb === 'stay' ? STAY : RUN;
  if (/^(move|switch|forced|pass)/.test(verb)) return parseChoice(text);
  if (verb !== 'item' || words.length === 0) {
    const forms = 'move 1-4, switch 1-6, forced, stay, run, or item NAME and then any party slot and move slot';
    throw new Gen2Error('illegal_choice', `${quote(text)} is no choice. Write ${forms}.`);
  }
  // A mod's item may have a number in its name.
  const slots: number[] = [];
  while (slots.length < 2 && /^\d$/.test(words.at(-1)!) && words.length > 1 && !dex.item.find(words.join(' ')))
    slots.unshift(Number(words.pop()) - 1);
  const [slot = 0, moveSlot = 0] = slots;
  if (slot < 0 || slot >= MAX_PARTY || moveSlot < 0 || moveSlot >= MAX_MOVES)
    throw new Gen2Error(
      'illegal_choice',
      `${quote(text)} is no choice. A party slot is 1 to 6, and a move slot 1 to 4.`,
    );
  return itemChoice(dex.item.get(words.join(' ')), ...slots);
}
