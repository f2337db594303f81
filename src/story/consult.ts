import type { Battler } from '../state/battler.js';
import type { HookPoint } from '../vm/hook-points.js';
import type { Gen2Turn } from '../vm/turn.js';

/** Asks one of the points that only a story battle's flow comes to. They have no bit of `due`, so they always run. */
export function consult(turn: Gen2Turn, point: HookPoint, self: Battler, value?: unknown, detail?: unknown): unknown {
  return turn.chains[point.index]!(turn, self, value, detail);
}
