// Between two commands, a move is the battle's state and a few values, so it can be put aside and taken up again.

import type { Running } from './interpreter.js';
import type { Gen2Turn } from './turn.js';

export function listMove(turn: Gen2Turn, into: unknown[]): unknown[] {
  into[0] = turn.user.side.index;
  into[1] = turn.target.side.index;
  into[2] = turn.running;
  turn.listCells(into, 3);
  return into;
}

export function takeMove(turn: Gen2Turn, from: readonly unknown[]): void {
  turn.user = turn.battlers[from[0] as number]!;
  turn.target = turn.battlers[from[1] as number]!;
  turn.running = from[2] as Running;
  turn.takeCells(from, 3);
}
