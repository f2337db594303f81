import { addCard, momentsOf, type Sheet } from '../tally.js';

/** What a note's key holds after its lead and its kind. Slots are places in the party as it was given. */
interface Kinds {
  faint: [slot: number, cause: string];
  /** In a win: who was out when one of an opponent's Pokémon fell or was caught. */
  finish: [opponent: number, foe: number, finisher: number];
  /** In a win with that finish: a move that was used, or an item. */
  deed: [opponent: number, foe: number, finisher: number, slot: number, kind: 'move' | 'item', name: string];
  /** A catch that took so many balls. */
  balls: [count: number];
}

export interface Note<Kind extends keyof Kinds = keyof Kinds> {
  readonly kind: Kind;
  readonly about: Kinds[Kind];
  /** How often it happened in the battle, and how many deeds came before the first time. */
  readonly times?: number;
  readonly place?: number;
}

export interface NoteTotals<Kind extends keyof Kinds> {
  readonly about: Kinds[Kind];
  readonly count: number;
  /** Averages over those battles. */
  readonly times: number;
  readonly place: number;
}

export const NOTE_WIDTH = 2;

export function addNote(sheet: Sheet, lead: number, { kind, about, times = 0, place = 0 }: Note): void {
  addCard((sheet.notes ??= {}), `${lead} ${kind} ${JSON.stringify(about)}`, Int32Array.of(times, place));
}

/** The commonest first, in an order that does not depend on how the battles were shared out. */
export function notesOf<Kind extends keyof Kinds>({ notes = {} }: Sheet, lead: number, kind: Kind): NoteTotals<Kind>[] {
  const prefix = `${lead} ${kind} `;
  return Object.keys(notes)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key) => {
      const [times, place] = [momentsOf(notes[key], 0), momentsOf(notes[key], 1)];
      const { count } = times;
      const about = JSON.parse(key.slice(prefix.length)) as Kinds[Kind];
      return { about, count, times: times.sum / count, place: place.sum / count };
    })
    .sort((a, b) => b.count - a.count);
}
