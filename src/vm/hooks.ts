import type { Battler } from '../state/battler.js';
import type { Field } from '../state/field.js';
import type { Scope } from '../state/field-types.js';
import { byValue } from '../state/layout.js';
import type { View } from '../state/view.js';
import type { HookPoint } from './hook-points.js';
import type { Gen2Turn } from './turn.js';

export type AnyHook = (turn: Gen2Turn, self: Battler, value: never, detail: never) => unknown;

/** A hook with the cell that it waits for. */
export interface Listener {
  /** Undefined for a hook that always runs. */
  readonly scope: Scope | undefined;
  readonly offset: number;
  /** By the cell's value, as `byValue` reads it. One listener serves every held item this way. */
  readonly hooks: readonly (AnyHook | undefined)[];
}

export function ownerIn(scope: Scope, self: Battler, field: Field): View {
  return scope === 'active' ? self : scope === 'pokemon' ? self.pokemon : scope === 'side' ? self.side : field;
}

/** Runs the hooks of a point that is awake for `self`, and puts it back to sleep if none applies. */
function dispatch(turn: Gen2Turn, point: HookPoint, self: Battler, start: unknown, detail: unknown): unknown {
  const { field, user } = turn;
  const { kind, runs } = point;
  if (runs !== 'move') turn.face(self);
  let value = start;
  let applied = false;
  for (const { scope, offset, hooks } of turn.program.listeners[point.index]!) {
    if (scope === 'field' && runs === 'both' && self.side === field.p1) continue;
    const hook = scope ? byValue(hooks, ownerIn(scope, self, field).block[offset]!) : hooks[0];
    if (!hook) continue;
    applied = true;
    if (kind === 'modifier') {
      value = hook(turn, self, value as never, detail as never) ?? value;
    } else if (hook(turn, self, detail as never, undefined as never) === !start && kind !== 'notice') {
      value = !start;
      break;
    }
  }
  if (!applied) self.awake &= ~point.bit;
  if (runs !== 'move') turn.face(user);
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
