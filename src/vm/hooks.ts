// How the engine asks a hook point. One test of `due` passes over a point that has no hook for this Pokémon now.

import type { Battler } from '../state/battler.js';
import type { HookPoint } from './point.js';
import type { Gen2Turn } from './turn.js';

export type AnyHook = (turn: Gen2Turn, self: Battler, value: never, detail: never) => unknown;

/** Runs all of one point's hooks for `self`. */
export type Chain = (turn: Gen2Turn, self: Battler, value: unknown, detail: unknown) => unknown;

export const isDue = (self: Battler, point: HookPoint): boolean => (self.due & point.bit) !== 0;

export const isDueForEither = (turn: Gen2Turn, bits: number): boolean => ((turn.p1.due | turn.p2.due) & bits) !== 0;

export function notify(turn: Gen2Turn, point: HookPoint, self: Battler, detail?: unknown): void {
  if (isDue(self, point)) turn.chains[point.index]!(turn, self, detail, undefined);
}

/** Where the game takes the sides in turn, p2 goes first in a link battle, and the player in a story battle. */
export const earlierOf = (turn: Gen2Turn): Battler => (turn.story === undefined ? turn.p2 : turn.p1);

export function notifyBoth(turn: Gen2Turn, point: HookPoint, detail?: unknown): void {
  const earlier = earlierOf(turn);
  notify(turn, point, earlier, detail);
  notify(turn, point, earlier.foe, detail);
}

export function allows(turn: Gen2Turn, point: HookPoint, self: Battler, detail?: unknown, more?: unknown): boolean {
  return !isDue(self, point) || turn.chains[point.index]!(turn, self, detail, more) !== false;
}

/** The first answer to a claim, or undefined. */
export function ask(turn: Gen2Turn, point: HookPoint, self: Battler, detail?: unknown): unknown {
  return isDue(self, point) ? turn.chains[point.index]!(turn, self, detail, undefined) : undefined;
}

export function modify(turn: Gen2Turn, point: HookPoint, self: Battler, value: number, detail?: unknown): number {
  return isDue(self, point) ? (turn.chains[point.index]!(turn, self, value, detail) as number) | 0 : value;
}

/** Asks one of the points that only a story battle comes to. They have no bit of `due`, so they always run. */
export function consult(turn: Gen2Turn, point: HookPoint, self: Battler, value?: unknown, detail?: unknown): unknown {
  return turn.chains[point.index]!(turn, self, value, detail);
}
