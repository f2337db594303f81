import { MAX_MOVES } from './member.js';
import type { SpeciesRow } from './rows.js';

/** What a wild Pokémon knows at this level, and a trainer's that was given no moves: the last four that it learnt. */
export function levelUpMoves({ learnset }: SpeciesRow, level: number): string[] {
  const moves: string[] = [];
  for (const [learntAt, move] of learnset) {
    // Quirk: the game stops at the first entry above the level, even where a lower one follows it.
    if (learntAt > level) break;
    if (!moves.includes(move) && moves.push(move) > MAX_MOVES) moves.shift();
  }
  return moves;
}
