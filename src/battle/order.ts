import type { Battler } from '../state/battler.js';
import { POINTS } from '../vm/hook-points.js';
import { ask, isDue, modify } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';

/** A fair coin, on which p1 is first. Returns the side. */
export function tossForFirst(turn: Gen2Turn, roll: 'speedTie' | 'switchOrder'): number {
  turn.face(turn.p1);
  return 1 - Number(turn.chance(roll, 128, 256));
}

function priorityOf(turn: Gen2Turn, battler: Battler): number {
  const move = battler.selectedMove!;
  return modify(turn, POINTS.priority, battler, move.priority, move);
}

function speedOf(turn: Gen2Turn, battler: Battler): number {
  if (!isDue(battler, POINTS.stat)) return battler.speed;
  turn.face(battler);
  return turn.statOf(battler, 'speed', battler.speed);
}

/** Who moves first when both sides have chosen moves. */
export function firstMover(turn: Gen2Turn): Battler {
  const { p1, p2 } = turn;
  const priorityLead = priorityOf(turn, p1) - priorityOf(turn, p2);
  if (priorityLead !== 0) return priorityLead > 0 ? p1 : p2;
  if (ask(turn, POINTS.moveOrder, p2) !== undefined) return p2;
  if (ask(turn, POINTS.moveOrder, p1) !== undefined) return p1;
  const speedLead = speedOf(turn, p1) - speedOf(turn, p2);
  return turn.battlers[speedLead === 0 ? tossForFirst(turn, 'speedTie') : Number(speedLead < 0)]!;
}
