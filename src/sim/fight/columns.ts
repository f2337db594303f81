import { MAX_PARTY } from '../../data/member.js';

/** The first columns of an attempt's card. */
export const ATTEMPT = { win: 0, flawless: 1, caught: 2, fled: 3, turnLimit: 4, turns: 5, balls: 6 } as const;

/** Where the rest start: one for each party member, each opponent and each item. */
export interface Columns {
  readonly fainted: number;
  readonly beaten: number;
  readonly used: number;
  readonly width: number;
}

export function columnsOf(opponents: number, items: number): Columns {
  const fainted = Object.keys(ATTEMPT).length;
  const beaten = fainted + MAX_PARTY;
  const used = beaten + opponents;
  return { fainted, beaten, used, width: used + items };
}
