import type { Card } from './cards.js';

/** How many cards have been added, then the sum and the sum of squares of each column. */
export type Totals = number[];

/** Totals by the number of a matchup or team. Those that have not played are absent. */
export type Table = Record<number, Totals>;

export interface Sheet {
  readonly matchups: Table;
  readonly teams: Table;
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
}

export const totalsLength = (cardWidth: number): number => 1 + 2 * cardWidth;

export function emptyTally(ruleSets: number): Tally {
  return Array.from({ length: ruleSets === 1 ? 1 : 3 }, () => ({ matchups: {}, teams: {} }));
}

function totalsIn(table: Table, key: number, length: number): Totals {
  return (table[key] ??= new Array<number>(length).fill(0));
}

export function addCard(table: Table, key: number, card: Card): void {
  const totals = totalsIn(table, key, totalsLength(card.length));
  totals[0]!++;
  for (let column = 0; column < card.length; column++) {
    const value = card[column]!;
    if (value === 0) continue;
    totals[1 + 2 * column]! += value;
    totals[2 + 2 * column]! += value * value;
  }
}

function addTable(into: Table, from: Table): void {
  for (const [key, added] of Object.entries(from)) {
    const totals = totalsIn(into, Number(key), added.length);
    for (let place = 0; place < added.length; place++) totals[place]! += added[place]!;
  }
}

export function addTally(into: Tally, from: Tally): void {
  into.forEach(({ matchups, teams }, sheet) => {
    addTable(matchups, from[sheet]!.matchups);
    addTable(teams, from[sheet]!.teams);
  });
}

export function momentsOf(totals: Totals | undefined, column: number): Moments {
  return { count: totals?.[0] ?? 0, sum: totals?.[1 + 2 * column] ?? 0, squares: totals?.[2 + 2 * column] ?? 0 };
}

export function pooled(parts: readonly Moments[]): Moments {
  const total = (key: keyof Moments): number => parts.reduce((sum, part) => sum + part[key], 0);
  return { count: total('count'), sum: total('sum'), squares: total('squares') };
}
