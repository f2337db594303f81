import type { Battler, Favour, Gen2ModHost, Gen2Turn, Move, MoveSlots, Type } from 'gen2vm';
import { MAX_MOVES, NEUTRAL } from '../../../../src/values.js';
import { againstPlayer } from '../matchups.js';
import { DISMISS } from '../signs.js';

function hasAttackBesides(self: Battler, type: Type): boolean {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = self.move(slot);
    if (move !== undefined && move.power > 0 && move.type !== type) return true;
  }
  return false;
}

function score(turn: Gen2Turn, { type, power }: Move): number {
  const tenths = againstPlayer(turn, type);
  if (tenths === 0) return DISMISS;
  if (tenths < NEUTRAL) return hasAttackBesides(turn.user, type) ? -1 : 0;
  return tenths > NEUTRAL && power > 0 ? 1 : 0;
}

function weighTypes(turn: Gen2Turn, favour: Favour, moves: MoveSlots): void {
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = moves[slot];
    if (move) favour[slot]! += score(turn, move);
  }
}

/** Goes by the type chart, for moves that deal no damage too. */
export function types(host: Gen2ModHost): void {
  host.registerAiLayer('types', weighTypes);
}
