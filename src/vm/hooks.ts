import type { Battler } from '../state/battler.js';
import type { Scope } from '../state/field-types.js';
import { byValue, HAS_CONDITIONS } from '../state/waking.js';
import type { HookPoint } from './hook-points.js';
import type { Gen2Turn } from './turn.js';

export type AnyHook = (turn: Gen2Turn, self: Battler, value: never, detail: never) => unknown;

/** A hook with the cell that it waits for. */
export interface Listener {
  readonly scope: Scope | 'always';
  readonly offset: number;
  /** By the cell's value, as `byValue` reads it. One listener serves every held item this way. */
  readonly hooks: readonly (AnyHook | undefined)[];
}

/** The cell that a listener waits for. Each branch reads its own kind of view, which keeps the reads quick. */
function gateOf({ scope, offset }: Listener, self: Battler): number {
  if (scope === 'active') return self.block[offset]!;
  if (scope === 'pokemon') return self.pokemon.block[offset]!;
  if (scope === 'side') return self.side.block[offset]!;
  return scope === 'field' ? self.cells[offset]! : 1;
}

/** Runs the hooks of a point that is awake for `self`, and puts it back to sleep if none applies. */
function dispatch(turn: Gen2Turn, point: HookPoint, self: Battler, start: unknown, detail: unknown): unknown {
  const { user } = turn;
  const { kind, runs } = point;
  const isCalm = ((self.awake & HAS_CONDITIONS) | (self.side.lasting & point.bit)) === 0;
  const listeners = (isCalm ? turn.program.calmListeners : turn.program.listeners)[point.index]!;
  let value = start;
  let applied = false;
  for (let at = 0; at < listeners.length; at++) {
    const listener = listeners[at]!;
    const gate = gateOf(listener, self);
    if (gate === 0) continue;
    const hook = byValue(listener.hooks, gate);
    if (hook === undefined || (runs === 'both' && listener.scope === 'field' && self === turn.p1)) continue;
    applied = true;
    if (runs !== 'move' && turn.user !== self) turn.face(self);
    if (kind === 'modifier') {
      value = hook(turn, self, value as never, detail as never) ?? value;
    } else if (hook(turn, self, detail as never, undefined as never) === (kind === 'claim') && kind !== 'notice') {
      value = kind === 'claim';
      break;
    }
  }
  if (!applied) {
    self.awake &= ~point.bit;
    self.side.lasting &= ~point.bit;
  }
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
