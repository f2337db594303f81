import type { Battler, Favour, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { MAX_MOVES } from '../../../src/values.js';
import { forgetEstimates } from './estimate.js';

const UNUSABLE = -60;

/** By a mask of slots, their numbers from 1. */
const SLOTS_IN = Array.from({ length: 1 << MAX_MOVES }, (_, mask) =>
  [1, 2, 3, 4].filter((slot) => mask & (1 << (slot - 1))),
);

const firstFavour = (usable: number, slot: number): number => (usable & (1 << slot) ? 0 : UNUSABLE);

function chooseAsTrainer(turn: Gen2Turn, self: Battler, usable: number): number {
  const favour = [firstFavour(usable, 0), firstFavour(usable, 1), firstFavour(usable, 2), firstFavour(usable, 3)];
  forgetEstimates();
  turn.story!.trainer!.weigh(turn, favour);
  return pickFavourite(turn, self, favour, usable);
}

function pickFavourite(turn: Gen2Turn, self: Battler, favour: Favour, usable: number): number {
  let most = favour[0]!;
  let tied = 1;
  for (let slot = 1; slot < MAX_MOVES; slot++) {
    if ((usable & (1 << slot)) === 0 && self.move(slot) === undefined) break;
    if (favour[slot]! < most) continue;
    tied = (favour[slot] === most ? tied : 0) | (1 << slot);
    most = favour[slot]!;
  }
  const slots = SLOTS_IN[tied]!;
  return (slots.length === 1 ? slots[0]! : turn.pick('aiTie', slots)) - 1;
}

function pickMove(turn: Gen2Turn, self: Battler, _: number, usable: number): number {
  if (turn.story!.trainer !== undefined) return chooseAsTrainer(turn, self, usable);
  return turn.pick('wildMove', SLOTS_IN[usable]!) - 1;
}

/** A trainer uses one of the moves that its layers favour most, and a wild Pokémon any that it can. */
export function choosingAMove(host: Gen2ModHost): void {
  host.on('foeMove', pickMove, { name: 'ai' });
}
