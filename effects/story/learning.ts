import type { Gen2Turn, Move, Pokemon } from 'gen2vm';
import { MAX_MOVES } from '../../src/values.js';

/** The full PP of one of its own moves. */
export function fullPp({ story }: Gen2Turn, pokemon: Pokemon, slot: number): number {
  const isAsItCame = pokemon.side.index === 0 && (pokemon.movesLearnt & (1 << slot)) === 0;
  return isAsItCame ? story!.party[pokemon.slot]!.maxPp[slot]! : pokemon.profile.moves[slot]!.pp;
}

/** Puts a move in a slot for good, with its own PP and no PP Ups. */
export function teach(pokemon: Pokemon, slot: number, move: Move): void {
  const moves = [...pokemon.profile.moves];
  moves[slot] = move;
  pokemon.develop({ moves });
  pokemon.setPp(slot, move.pp);
  pokemon.movesLearnt |= 1 << slot;
}

/** The active Pokémon takes all its moves afresh, which undoes a Mimic. */
function refreshMoves(pokemon: Pokemon): void {
  const { active } = pokemon.side;
  if (active.pokemon !== pokemon || active.transform) return;
  pokemon.profile.moves.forEach((move, slot) => {
    active.setMove(slot, move);
    active.setPp(slot, pokemon.pp(slot));
  });
}

function learn(turn: Gen2Turn, pokemon: Pokemon, move: Move): void {
  const { moves, name } = pokemon.profile;
  if (moves.includes(move)) return;
  const unwanted = turn.story!.party[pokemon.slot]!.replaces[move.name];
  const slot = moves.length < MAX_MOVES ? moves.length : moves.findIndex((known) => known.name === unwanted);
  if (slot < 0) return;
  const forgotten = moves[slot];
  const { active } = pokemon.side;
  // Quirk: forgetting the disabled move ends Disable, even when it is another party member that forgets it.
  if (active.disableTurns > 0 && active.move(active.disabledSlot) === forgotten) {
    active.disableTurns = 0;
    turn.ended(active, 'disable');
  }
  teach(pokemon, slot, move);
  refreshMoves(pokemon);
  turn.events?.push({
    type: 'learn',
    side: 0,
    slot: pokemon.slot,
    name,
    move: move.name,
    forgot: forgotten?.name ?? null,
  });
}

/** Offers it each move that its species learns from one level to another. */
export function learnLevelMoves(turn: Gen2Turn, pokemon: Pokemon, from: number, to: number): void {
  const { learnset } = pokemon.profile.species;
  for (let level = from; level <= to; level++) {
    for (const entry of learnset) if (entry[0] === level) learn(turn, pokemon, turn.dex.move.get(entry[1]));
  }
}
