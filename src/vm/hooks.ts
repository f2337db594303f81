import type { Battler } from '../state/battler.js';
import { byValue } from '../state/waking.js';
import type { HookPoint } from './hook-points.js';
import type { Gen2Turn } from './turn.js';

export type AnyHook = (turn: Gen2Turn, self: Battler, value: never, detail: never) => unknown;

/** A link in the chain of what waits at one point for one side, in the order that it runs. */
export interface Listener {
  /** All bits set if it waits for a cell of the party member's, such as its item, and 0 for any other cell. */
  readonly ofPokemon: number;
  /** That cell's offset in the party member's block, or else its place in the battle's array. */
  readonly gate: number;
  /** By the cell's value, as `byValue` reads it. One listener serves every held item this way. */
  readonly hooks: readonly (AnyHook | undefined)[];
  readonly next: Listener | undefined;
  readonly nextOfPokemon: Listener | undefined;
}

const cellOf = ({ ofPokemon, gate }: Listener, { cells, pokemon }: Battler): number =>
  cells[(pokemon.base & ofPokemon) + gate]!;

/** The next listener whose cell is set. Unless the point is stirred, only the party member's cells can be. */
function nextSet(after: Listener, self: Battler, bit: number): Listener | undefined {
  const stirred = self.stirred & bit;
  let listener: Listener | undefined = after;
  do listener = stirred !== 0 ? listener.next : listener.nextOfPokemon;
  while (listener !== undefined && cellOf(listener, self) === 0);
  return listener;
}

/** Puts the point back to sleep for `self`, as far as nothing waits there any more. */
function settle(self: Battler, bit: number, start: Listener): void {
  let isWanted = false;
  for (let listener = nextSet(start, self, bit); listener !== undefined; listener = nextSet(listener, self, bit)) {
    if (byValue(listener.hooks, cellOf(listener, self)) === undefined) continue;
    if (listener.ofPokemon === 0) return;
    isWanted = true;
  }
  self.stirred &= ~bit;
  self.side.lasting &= ~bit;
  if (!isWanted) self.awake &= ~bit;
}

/** Runs the hooks of a point that is awake for `self`. */
function dispatch(turn: Gen2Turn, point: HookPoint, self: Battler, initial: unknown, detail: unknown): unknown {
  const { user } = turn;
  const { bit } = point;
  const start = turn.program.listeners[2 * point.index + self.side.index]!;
  let value = initial;
  let isIdle = true;
  for (let listener = nextSet(start, self, bit); listener !== undefined; listener = nextSet(listener, self, bit)) {
    const hook = byValue(listener.hooks, cellOf(listener, self));
    if (hook === undefined) continue;
    if ((listener.ofPokemon & self.stirred & bit) === 0) isIdle = false;
    if (turn.user !== self && point.runs !== 'move') turn.face(self);
    if (point.modifies) {
      value = hook(turn, self, value as never, detail as never) ?? value;
      continue;
    }
    const answer = hook(turn, self, detail as never, undefined as never);
    if (answer === false ? point.vetoes : answer === true && point.claims) {
      value = answer;
      break;
    }
  }
  if (isIdle) settle(self, bit, start);
  if (turn.user !== user) turn.face(user);
  return value;
}

export function notify(turn: Gen2Turn, point: HookPoint, self: Battler, detail?: unknown): void {
  if (self.awake & point.bit) dispatch(turn, point, self, false, detail);
}

/** Where the game takes the sides in turn, p2 goes first. */
export function notifyBoth(turn: Gen2Turn, point: HookPoint): void {
  notify(turn, point, turn.p2);
  notify(turn, point, turn.p1);
}

export function allows(turn: Gen2Turn, point: HookPoint, self: Battler, detail?: unknown): boolean {
  return !(self.awake & point.bit) || dispatch(turn, point, self, true, detail) === true;
}

export function claims(turn: Gen2Turn, point: HookPoint, self: Battler): boolean {
  return (self.awake & point.bit) !== 0 && dispatch(turn, point, self, false, undefined) === true;
}

export function modify(turn: Gen2Turn, point: HookPoint, self: Battler, value: number, detail?: unknown): number {
  return self.awake & point.bit ? (dispatch(turn, point, self, value, detail) as number) : value;
}
