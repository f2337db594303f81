import type { Favour, Gen2ModHost, Gen2Turn, Move, MoveSlots } from 'gen2vm';
import { estimateInSlot } from '../estimate.js';

/** Selfdestruct, a rampage, and the two effects that hit several times. */
const isReckless = (effect: number): boolean =>
  effect === 0x07 || effect === 0x1b || effect === 0x1d || effect === 0x2c;

/** A power of 1 stands for one that varies. */
const isJudgedByEstimate = ({ power, effect }: Move): boolean => power > 1 && !isReckless(effect);

function preferStrongest(turn: Gen2Turn, favour: Favour, moves: MoveSlots, attacks: readonly number[]): void {
  let strongest = 0;
  let most = 0;
  for (let at = 0; at < attacks.length; at++) {
    const slot = attacks[at]!;
    const move = moves[slot]!;
    const damage = estimateInSlot(turn, move, slot);
    if (isJudgedByEstimate(move)) favour[slot]!--;
    if (damage < most) continue;
    most = damage;
    strongest = slot;
  }
  if (attacks.length > 0 && isJudgedByEstimate(moves[strongest]!)) favour[strongest]!++;
}

/** Dislikes each attack but the strongest, which of equals is the last. */
export function aggressive(host: Gen2ModHost): void {
  host.registerAiLayer('aggressive', preferStrongest);
}
