// What `select` hooks store can give a choice away, so each side keeps what they overwrote, for a fork to put back.

import type { Battler } from '../state/battler.js';
import { checkInteger, refuseValue } from '../state/codec.js';
import { SCOPES } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import { holdersOf } from '../state/holders.js';
import type { Overwritten, Side } from '../state/side.js';
import { writeNumber } from '../state/variables.js';
import { POINTS } from '../vm/hook-points.js';
import { notify } from '../vm/hooks.js';
import type { Gen2Turn } from '../vm/turn.js';

/** The turn is paused in the foe's move, and this side has chosen a move that it has yet to use. */
export function hasMovePending({ field: { pause, pausedSide, firstSide }, index }: Side): boolean {
  return (pause === 'batonPass' || pause === 'uTurn') && pausedSide !== index && firstSide !== index;
}

/** Runs the `select` hooks, and notes what they have overwritten. Only a mod's can write a mod's variable. */
export function notifySelect(turn: Gen2Turn, battler: Battler): void {
  if (turn.program.hasModSelectHooks) battler.side.selection = trackSelect(turn, battler);
  else notify(turn, POINTS.select, battler, battler.selectedMove);
}

function trackSelect(turn: Gen2Turn, battler: Battler): Side['selection'] {
  const { field } = turn;
  const before = SCOPES.filter((scope) => field.layout.modVariables[scope].length > 0).map((scope) =>
    holdersOf(field, scope).map((holder) => ({ scope, holder, mods: holder.mods })),
  );
  notify(turn, POINTS.select, battler, battler.selectedMove);
  const values: Overwritten[] = [];
  for (const holders of before) {
    for (const [place, { scope, holder, mods }] of holders.entries()) {
      if (holder.mods === mods) continue;
      for (const { name, index } of field.layout.modVariables[scope])
        if (holder.mods[index] !== mods[index]) values.push([name, place, mods[index]!]);
    }
  }
  return values.length > 0 ? { turn: field.turn, values } : undefined;
}

/** What this side's pending choice has overwritten. */
export function overwrittenBy(side: Side): readonly Overwritten[] | undefined {
  return hasMovePending(side) && side.selection?.turn === side.field.turn ? side.selection.values : undefined;
}

function putBack(field: Field, [name, holder, stored]: Overwritten): void {
  const variable = Object.values(field.layout.modVariables)
    .flat()
    .find((each) => each.name === name);
  if (!variable) return refuseValue('Its first entry', name, "the name of a mod's field");
  const holders = holdersOf(field, variable.scope);
  const owner = holders[checkInteger('Its holder', holder, 0, holders.length - 1)]!;
  // Through zero, so that a count never passes for a step down of the one that was there.
  writeNumber(owner, variable, 0);
  writeNumber(owner, variable, stored);
}

export function undoSelection(side: Side): void {
  for (const value of overwrittenBy(side) ?? []) putBack(side.field, value);
  side.selection = undefined;
}

/** Takes what `overwrittenBy` gave, and checks it by putting it back in a copy. */
export function loadSelection(side: Side, values: readonly Overwritten[]): void {
  const scratch = side.field.clone();
  for (const value of values) putBack(scratch, value);
  side.selection = { turn: side.field.turn, values: values.map(([name, holder, stored]) => [name, holder, stored]) };
}
