import { MAX_MOVES, MAX_PARTY } from '../data/member.js';

/** What one battle counted for a matchup or for a team, in the columns below. */
export type Card = Int32Array;

/** From the side of the matchup's first team. */
export const MATCHUP = { win: 0, loss: 1, tie: 2, turnLimit: 3, turns: 4 } as const;
export const POKEMON = { sentOut: 0, damage: 1, knockOuts: 2, damageTaken: 3, fainted: 4 } as const;
export const MOVE = { uses: 0, damage: 1, knockOuts: 2 } as const;

/** The place, after a Pokémon's own moves, for Struggle and for those that it gains in battle. */
export const OTHER_MOVES = MAX_MOVES;

const MOVE_WIDTH = Object.keys(MOVE).length;
const FIRST_MOVE = Object.keys(POKEMON).length;
const POKEMON_WIDTH = FIRST_MOVE + (OTHER_MOVES + 1) * MOVE_WIDTH;

export const MATCHUP_WIDTH = Object.keys(MATCHUP).length;
export const TEAM_WIDTH = MAX_PARTY * POKEMON_WIDTH;

/** Where a party member's columns start on its team's card. */
export const pokemonAt = (slot: number): number => slot * POKEMON_WIDTH;
export const moveAt = (slot: number, move: number): number => pokemonAt(slot) + FIRST_MOVE + move * MOVE_WIDTH;

export function subtractCard(card: Card, less: Card): void {
  less.forEach((value, column) => (card[column]! -= value));
}
