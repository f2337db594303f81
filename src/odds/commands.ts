// The odds run a list one command at a time, so that they can branch between any two.

import type { Gen2Turn } from '../vm/turn.js';

export function hasCommandLeft(turn: Gen2Turn): boolean {
  return turn.steps[turn.place] !== undefined;
}

/** Runs the next command alone. There must be one. */
export function runCommand(turn: Gen2Turn): void {
  turn.steps[turn.place++]!.run(turn);
}

/** From a watcher: leaves the command that it was shown as the next to run. */
export function putCommandBack(turn: Gen2Turn): void {
  turn.place--;
}
