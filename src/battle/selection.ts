// What `select` hooks store can give a choice away, so each side keeps what they overwrote, for a fork to put back.

import { checkInteger, refuseValue } from '../state/codec.js';
import type { Field } from '../state/field.js';
import { holdersOf } from '../state/holders.js';
import type { Overwritten, Side } from '../state/side.js';
import { writeNumber } from '../state/variables.js';

/** The turn is paused in the foe's move, and this side has chosen a move that it has yet to use. */
export function hasMovePending({ field: { pause, pausedSide, firstSide }, index }: Side): boolean {
  return (pause === 'batonPass' || pause === 'uTurn') && pausedSide !== index && firstSide !== index;
}

/** What this side's pending choice has overwritten. */
export function overwrittenBy(side: Side): readonly Overwritten[] | undefined {
  return hasMovePending(side) && side.selection?.turn === side.field.turn ? side.selection.values : undefined;
}

export function putBack(field: Field, [name, holder, stored]: Overwritten): void {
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
