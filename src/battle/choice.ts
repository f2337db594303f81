import { Gen2Error } from '../data/errors.js';
import { MAX_MOVES, MAX_PARTY } from '../data/member.js';

/** 0 to 3 are the moves, 4 to 9 the switches, then `FORCED` and `PASS`. It is also the place in an action mask. */
export type Choice = number;

export const FIRST_SWITCH = MAX_MOVES;
/** The side has no move menu: it is locked in, or must use Struggle. */
export const FORCED = FIRST_SWITCH + MAX_PARTY;
/** The side is not asked. */
export const PASS = FORCED + 1;
export const CHOICE_COUNT = PASS + 1;
/** The moves' bits in a mask of choices. */
export const MOVE_CHOICES = (1 << MAX_MOVES) - 1;

/** 1 for a switch and 0 for any other of the twelve, with no branch for the processor to guess. */
export const switchBit = (choice: Choice): number => ((((1 << MAX_PARTY) - 1) << FIRST_SWITCH) >> choice) & 1;

export const isSwitch = (choice: Choice): boolean => choice >= FIRST_SWITCH && choice < FORCED;

const numbered = (word: string, length: number): string[] => Array.from({ length }, (_, slot) => `${word} ${slot + 1}`);

const NAMES = [...numbered('move', MAX_MOVES), ...numbered('switch', MAX_PARTY), 'forced', 'pass'];

export function formatChoice(choice: Choice): string {
  const name = Number.isInteger(choice) ? NAMES[choice] : undefined;
  if (name !== undefined) return name;
  throw new Gen2Error('illegal_choice', `A choice is a whole number from 0 to ${PASS}, not ${String(choice)}.`);
}

export function parseChoice(text: string): Choice {
  const choice = NAMES.indexOf(
    String(text)
      .trim()
      .toLowerCase()
      .replace(/\s*(\d)$/, ' $1'),
  );
  if (choice >= 0) return choice;
  throw new Gen2Error('illegal_choice', `"${text}" is no choice. Write move 1-4, switch 1-6, forced or pass.`);
}

const LISTS: (readonly Choice[] | undefined)[] = Array.from({ length: 1 << CHOICE_COUNT });

function listChoices(mask: number): readonly Choice[] {
  const choices = NAMES.map((_, choice) => choice).filter((choice) => mask & (1 << choice));
  // A copy has no spare room, so that the lists take less of the processor's cache.
  return (LISTS[mask] = Object.freeze(choices.slice()));
}

/** The choices in a bit mask. The lists are shared, so asking allocates nothing. */
export function choicesIn(mask: number): readonly Choice[] {
  return LISTS[mask] ?? listChoices(mask);
}
