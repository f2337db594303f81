import type { Favour, Gen2ModHost, Gen2Turn, MoveSlots } from 'gen2vm';
import { MAX_MOVES } from '../../../../src/values.js';

function preferAttacks(_: Gen2Turn, favour: Favour, moves: MoveSlots): void {
  for (let slot = 0; slot < MAX_MOVES; slot++) if (moves[slot]?.power === 0) favour[slot]! -= 2;
}

/** Dislikes moves that deal no damage. */
export function offensive(host: Gen2ModHost): void {
  host.registerAiLayer('offensive', preferAttacks);
}
