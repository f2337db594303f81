import { printable } from '../data/text.js';
import type { BattleEvent } from '../events/types.js';

export type Players = readonly [string, string];

export const DEFAULT_PLAYERS: Players = ['Player 1', 'Player 2'];

/** Someone else's text as one harmless line, so that it can neither forge a line nor command a terminal. */
export function oneLine(text: string): string {
  return printable(text.replace(/[\t\n\r\u2028\u2029]+/g, ' '));
}

/** `staticField` as "Static Field". A name that is already written for people stays as it is, and a mod may give none. */
export function titleOf(name = 'an effect'): string {
  if (!/^[a-z][\w:-]*$/.test(name)) return name;
  return name
    .slice(name.lastIndexOf(':') + 1)
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ')
    .replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** A table's entry for a name that a mod may have chosen, such as `constructor`. */
export function entryOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The move that has just called this one. A called Fly or Thrash has none on its later turns. */
export function callerOf({ called, side }: BattleEvent<'move'>, previous: BattleEvent | undefined): string | undefined {
  return called && previous?.type === 'move' && previous.side === side ? previous.move : undefined;
}
