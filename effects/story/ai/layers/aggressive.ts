import type { Favour, Gen2ModHost, Gen2Turn, Move, MoveSlots } from 'gen2vm';
import { MAX_MOVES } from '../../../../src/values.js';
import { estimateDamage } from '../estimate.js';

/** Selfdestruct, a rampage, and the two effects that hit several times. */
const isReckless = (effect: number): boolean =>
  effect === 0x07 || effect === 0x1b || effect === 0x1d || effect === 0x2c;

/** A power of 1 stands for one that varies. */
const isJudgedByEstimate = ({ power, effect }: Move): boolean => power > 1 && !isReckless(effect);

function preferStrongest(turn: Gen2Turn, favour: Favour, moves: MoveSlots): void {
  let strongest = 0;
  let most = 0;
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = moves[slot];
    if (move === undefined || move.power === 0) continue;
    const damage = estimateDamage(turn, move);
    if (damage < most) continue;
    most = damage;
    strongest = slot;
  }
  for (let other = 0; other < MAX_MOVES; other++) {
    const weaker = other === strongest ? undefined : moves[other];
    if (weaker !== undefined && isJudgedByEstimate(weaker)) favour[other]!--;
  }
}

/** Dislikes each attack but the strongest, which of equals is the last. */
export function aggressive(host: Gen2ModHost): void {
  host.registerAiLayer('aggressive', preferStrongest);
}
