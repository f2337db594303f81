import type { Battler, Favour, Gen2ModHost, Gen2Turn, Move } from 'gen2vm';
import { MAX_MOVES } from '../../../src/values.js';
import { forgetEstimates } from './estimate.js';

const UNUSABLE = -60;

/** By a mask of slots, their numbers from 1. */
const SLOTS_IN = Array.from({ length: 1 << MAX_MOVES }, (_, mask) =>
  [1, 2, 3, 4].filter((slot) => mask & (1 << (slot - 1))),
);

/** No decision runs inside another, so these lists serve them all. */
const favour: Favour = [0, 0, 0, 0];
const moves: (Move | undefined)[] = [undefined, undefined, undefined, undefined];

function chooseAsTrainer(turn: Gen2Turn, self: Battler, usable: number): number {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    favour[slot] = usable & (1 << slot) ? 0 : UNUSABLE;
    moves[slot] = self.move(slot);
  }
  forgetEstimates();
  turn.story!.trainer!.weigh(turn, favour, moves);
  return pickFavourite(turn);
}

function pickFavourite(turn: Gen2Turn): number {
  let best = 0;
  let tied = 1;
  for (let slot = 1; slot < MAX_MOVES && moves[slot] !== undefined; slot++) {
    if (favour[slot]! === favour[best]!) tied |= 1 << slot;
    else if (favour[slot]! > favour[best]!) tied = 1 << (best = slot);
  }
  return tied === 1 << best ? best : turn.pick('aiTie', SLOTS_IN[tied]!) - 1;
}

function pickMove(turn: Gen2Turn, self: Battler, _: number, usable: number): number {
  return turn.story!.trainer ? chooseAsTrainer(turn, self, usable) : turn.pick('wildMove', SLOTS_IN[usable]!) - 1;
}

/** A trainer uses one of the moves that its layers favour most, and a wild Pokémon any that it can. */
export function choosingAMove(host: Gen2ModHost): void {
  host.on('foeMove', pickMove, { name: 'ai' });
}
