import type { Battler, Gen2ModHost, Gen2Turn, Pokemon, Type } from 'gen2vm';
import { MAX_MOVES, NEUTRAL } from '../../../src/values.js';
import { markTrainer } from '../leftover-flags.js';
import { againstPlayer, chartOnMember } from './matchups.js';

const PARTY_SLOTS = [1, 2, 3, 4, 5, 6];

const isOnBench = (slot: number, { user }: Gen2Turn): boolean => (user.side.bench & (1 << (slot - 1))) !== 0;

/** Quirk: a move that deals no damage counts too. */
function threatens(turn: Gen2Turn, pokemon: Pokemon): boolean {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = pokemon.knownMove(slot);
    if (move !== undefined && againstPlayer(turn, move.type) > NEUTRAL) return true;
  }
  return false;
}

/** Each type that it asks about is left behind as that of the player's move. */
function fearsType(turn: Gen2Turn, pokemon: Pokemon, type: Type): boolean {
  turn.target.side.strayType = type.number + 1;
  return chartOnMember(type, pokemon, turn.user) > NEUTRAL;
}

function chooseReplacement(turn: Gen2Turn, self: Battler): number {
  const { firstType, secondType } = self.foe;
  const { partySize, bench } = self.side;
  // A faint has ended it by now.
  if (self.hp === 0 && self.foresight) self.foresight = false;
  markTrainer(turn);
  let best = -1;
  let bestEdge = -1;
  for (let slot = 0; slot < partySize; slot++) {
    if ((bench & (1 << slot)) === 0) continue;
    const pokemon = self.side.member(slot);
    const isWeak =
      fearsType(turn, pokemon, firstType) || (secondType !== firstType && fearsType(turn, pokemon, secondType));
    const plainEdge = isWeak ? -1 : 0;
    if (plainEdge < bestEdge) continue;
    const edge = threatens(turn, pokemon) ? plainEdge + 1 : plainEdge;
    if (edge === bestEdge) continue;
    best = slot;
    bestEdge = edge;
  }
  return best >= 0 ? best : turn.pickFitting('aiReplacement', PARTY_SLOTS, isOnBench)! - 1;
}

/** It sends the first with an edge by the type chart, or else the first at no disadvantage, or else any. */
export function replacing(host: Gen2ModHost): void {
  host.on('foeReplacement', chooseReplacement, { name: 'ai' });
}
