import { Pausing } from './interpreter.js';
import type { Gen2Turn } from './turn.js';

// Between two commands, a move is the battle's array and these values, so it can be put aside and taken up again.

export const WORKING_VALUE_COUNT = 14;

const bit = (flag: boolean, place: number): number => (flag ? 1 << place : 0);

export function saveWorkingValues(turn: Gen2Turn, into: Int32Array, at: number): void {
  into[at] = turn.place;
  into[at + 1] = turn.jumps;
  into[at + 2] = turn.move.number;
  into[at + 3] = turn.type.number;
  into[at + 4] = turn.power;
  into[at + 5] = turn.accuracy;
  into[at + 6] = turn.attack;
  into[at + 7] = turn.defense;
  into[at + 8] = turn.level;
  into[at + 9] = turn.effectiveness;
  into[at + 10] = turn.hits;
  into[at + 11] = turn.hitsLeft;
  into[at + 12] =
    bit(turn.user === turn.p2, 0) |
    bit(turn.target === turn.p2, 1) |
    bit(turn.missed, 2) |
    bit(turn.effectFailed, 3) |
    bit(turn.lockedOn, 4) |
    bit(turn.brokeSubstitute, 5) |
    bit(turn.inMove, 6);
  into[at + 13] = turn.pausing;
}

export function loadWorkingValues(turn: Gen2Turn, from: Int32Array, at: number): void {
  turn.place = from[at]!;
  turn.jumps = from[at + 1]!;
  turn.move = turn.dex.move.at(from[at + 2]!)!;
  turn.type = turn.dex.type.at(from[at + 3]!)!;
  turn.power = from[at + 4]!;
  turn.accuracy = from[at + 5]!;
  turn.attack = from[at + 6]!;
  turn.defense = from[at + 7]!;
  turn.level = from[at + 8]!;
  turn.effectiveness = from[at + 9]!;
  turn.hits = from[at + 10]!;
  turn.hitsLeft = from[at + 11]!;
  const flags = from[at + 12]!;
  turn.user = flags & 1 ? turn.p2 : turn.p1;
  turn.target = flags & 2 ? turn.p2 : turn.p1;
  turn.missed = (flags & 4) !== 0;
  turn.effectFailed = (flags & 8) !== 0;
  turn.lockedOn = (flags & 16) !== 0;
  turn.brokeSubstitute = (flags & 32) !== 0;
  turn.inMove = (flags & 64) !== 0;
  turn.pausing = from[at + 13] as Pausing;
}

/** Forgets a move that was taken up and not finished, so that the VM can start something else. */
export function dropMove(turn: Gen2Turn): void {
  turn.inMove = false;
  turn.pausing = Pausing.barred;
}

export function hasCommandLeft(turn: Gen2Turn): boolean {
  return turn.program.steps[turn.place] !== undefined;
}

/** Runs the next command alone. There must be one. */
export function runCommand(turn: Gen2Turn): void {
  const step = turn.program.steps[turn.place++]!;
  step.run(turn, step.first, step.second);
}

/** From a watcher: leaves the command that it was shown as the next to run. */
export function putCommandBack(turn: Gen2Turn): void {
  turn.place--;
}
