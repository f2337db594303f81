import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';

/** It is the player's Pokémon in a story battle. */
export const isPlayers = (battler: Battler): boolean => battler.side.playersSide;

/** It is a trainer's or a wild Pokémon in a story battle. */
export const isGames = (battler: Battler): boolean => battler.side.gamesSide;

/** It is going on with a move that it began on an earlier turn. */
export function isContinuing(battler: Battler): boolean {
  return battler.charging || battler.rampageTurns > 0 || battler.rolloutHits > 0 || battler.bideTurns > 0;
}

function takeSides(_: Gen2Turn, { side }: Battler): void {
  side.playersSide = side.foe.gamesSide = true;
}

/** A hook that waits for one of these costs a link battle nothing. */
export function sides(host: Gen2ModHost): void {
  host.declareField({ name: 'playersSide', scope: 'side', holds: 'flag', doc: "The player's, in a story battle." });
  host.declareField({ name: 'gamesSide', scope: 'side', holds: 'flag', doc: "The trainer's or the wild Pokémon's." });
  host.on('opening', takeSides, { name: 'sides', order: -1000 });
}
