import type { Battler, Candidates, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { MAX_MOVES } from '../../../src/values.js';

/** By a mask of slots, their numbers from 1. */
const SLOTS_IN = Array.from({ length: 1 << MAX_MOVES }, (_, mask) =>
  [1, 2, 3, 4].filter((slot) => mask & (1 << (slot - 1))),
);

function pickFavourite(turn: Gen2Turn, candidates: Candidates): number {
  let most = candidates[0]!.favour;
  let tied = 0;
  for (let at = 0; at < candidates.length; at++) {
    const { slot, favour } = candidates[at]!;
    // As sums, since no processor can guess how the rolls have left the favour.
    const lead = favour - most;
    tied = (tied * Number(lead <= 0)) | (Number(lead >= 0) << slot);
    most += (lead * Number(lead > 0)) | 0;
  }
  const slots = SLOTS_IN[tied]!;
  return slots.length === 1 ? slots[0]! : turn.pick('aiTie', slots);
}

function pickMove(turn: Gen2Turn, _self: Battler, _slot: number, usable: number): number {
  const { trainer } = turn.story!;
  if (trainer === undefined) return turn.pick('wildMove', SLOTS_IN[usable]!) - 1;
  return pickFavourite(turn, trainer.weigh(turn, usable)) - 1;
}

/** A trainer uses one of the moves that its layers favour most, and a wild Pokémon any that it can. */
export function choosingAMove(host: Gen2ModHost): void {
  host.on('foeMove', pickMove, { name: 'ai' });
}
