import type { Card } from './cards.js';

/** How many cards have been added, then for each column its sum, its sum of squares and its largest value. */
export type Totals = number[];

/** Totals by the number of a matchup or team. Those that have not played are absent. */
export type Table = Record<number | string, Totals>;

export interface Sheet {
  readonly matchups: Table;
  readonly teams: Table;
  /** Totals for things that have names and no numbers, such as what made a Pokémon faint. */
  notes?: Table;
  /** The lowest index of a battle in which a thing happened. */
  firsts?: Record<string, number>;
}

/**
 * All that is kept of some battles: one sheet, or for a comparison one for each rule set and a third for the
 * differences. It is plain JSON and holds only whole numbers, so it adds up the same in any order and grouping.
 */
export type Tally = readonly Sheet[];

/** The totals of one column. */
export interface Moments {
  readonly count: number;
  readonly sum: number;
  readonly squares: number;
  /** The largest value, or 0 if none was above that. */
  readonly most: number;
}

const SUM = 0;
const SQUARES = 1;
const MOST = 2;

const columnAt = (column: number): number => 1 + 3 * column;

export const totalsLength = (cardWidth: number): number => columnAt(cardWidth);

export function emptyTally(ruleSets: number): Tally {
  return Array.from({ length: ruleSets === 1 ? 1 : 3 }, () => ({ matchups: {}, teams: {} }));
}

function totalsIn(table: Table, key: number | string, length: number): Totals {
  return (table[key] ??= new Array<number>(length).fill(0));
}

export function addCard(table: Table, key: number | string, card: Card): void {
  const totals = totalsIn(table, key, totalsLength(card.length));
  totals[0]!++;
  for (let column = 0; column < card.length; column++) {
    const value = card[column]!;
    if (value === 0) continue;
    const at = columnAt(column);
    totals[at + SUM]! += value;
    totals[at + SQUARES]! += value * value;
    totals[at + MOST] = Math.max(totals[at + MOST]!, value);
  }
}

function addTable(into: Table, from: Table): void {
  for (const [key, added] of Object.entries(from)) {
    const totals = totalsIn(into, key, added.length);
    totals[0]! += added[0]!;
    for (let column = 0, at; (at = columnAt(column)) < added.length; column++) {
      totals[at + SUM]! += added[at + SUM]!;
      totals[at + SQUARES]! += added[at + SQUARES]!;
      totals[at + MOST] = Math.max(totals[at + MOST]!, added[at + MOST]!);
    }
  }
}

export function noteFirst(sheet: Sheet, key: string, index: number): void {
  const firsts = (sheet.firsts ??= {});
  firsts[key] = Math.min(firsts[key] ?? index, index);
}

export function addTally(into: Tally, from: Tally): void {
  into.forEach((sheet, place) => {
    const { matchups, teams, notes, firsts = {} } = from[place]!;
    addTable(sheet.matchups, matchups);
    addTable(sheet.teams, teams);
    if (notes) addTable((sheet.notes ??= {}), notes);
    for (const [key, index] of Object.entries(firsts)) noteFirst(sheet, key, index);
  });
}

export const NOTHING: Moments = { count: 0, sum: 0, squares: 0, most: 0 };

export function momentsOf(totals: Totals | undefined, column: number): Moments {
  if (!totals) return NOTHING;
  const at = columnAt(column);
  return { count: totals[0]!, sum: totals[at + SUM]!, squares: totals[at + SQUARES]!, most: totals[at + MOST]! };
}

export function pooled(a: Moments, b: Moments): Moments {
  return {
    count: a.count + b.count,
    sum: a.sum + b.sum,
    squares: a.squares + b.squares,
    most: Math.max(a.most, b.most),
  };
}
