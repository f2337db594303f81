// The part of an observation that a battle cannot be rebuilt without, though no screen shows it.

import type { Scope } from '../state/declarations.js';
import { isSecret, unpackSecret } from '../state/secret.js';
import type { Side } from '../state/side.js';
import type { Note, Variable } from '../state/variables.js';
import { hasMovePending } from './selection.js';
import { type Owner, shownNumber, variablesSet } from './shown-conditions.js';

/** By the names in snapshots. */
export type Remembered = Readonly<Record<string, Note>>;

export interface SideMemory {
  readonly side: Remembered;
  readonly active: Remembered;
  readonly party: readonly Remembered[];
}

/** What a player who has watched the whole battle could work out. */
export interface Memory {
  readonly field: Remembered;
  readonly own: SideMemory;
  readonly foe: SideMemory;
}

/** A countdown with no `remembers` is noted if it is shown, or if it is the `counter` of a status. */
function notesOf(
  owner: Owner,
  scope: Scope,
  { layout }: Side,
  isOwn: boolean,
  counter?: Variable,
): Record<string, Note> {
  const notes: Record<string, Note> = {};
  for (const variable of variablesSet(owner, scope, layout)) {
    const { name, holds, mod, remembers } = variable;
    if (!remembers && holds !== 'secretTurns') continue;
    const stored = variable.stored(owner);
    const { least, most } = unpackSecret(stored);
    if (remembers) {
      const declared = remembers(owner, isOwn, [least, most]);
      for (const key in declared) if (declared[key] !== undefined) notes[key] = declared[key];
    } else if ((isSecret(stored) || !mod) && (variable === counter || shownNumber(owner, variable, isOwn) !== 0))
      notes[name] = [least, most];
  }
  return notes;
}

function sideMemory(side: Side, isOwn: boolean): SideMemory {
  const { pause, pausedSide } = side.field;
  const { selectedMove, lastMove, lastSeenMove } = side.active;
  const isPending = isOwn && hasMovePending(side);
  const isPausing = pause !== '' && pause !== 'replacement' && pausedSide === side.index;
  const notes = notesOf(side, 'side', side, isOwn);
  const active = notesOf(side.active, 'active', side, isOwn);
  if (isPending) notes.choice = side.choice;
  // Otherwise the selected move is the last one, or does not matter.
  if (selectedMove && (isPausing || isPending)) active.selectedMove = selectedMove.name;
  if (lastMove && !lastSeenMove) active.lastMoveUnseen = true;
  const party = side.party.map((pokemon) =>
    isOwn || pokemon.seen ? notesOf(pokemon, 'pokemon', side, isOwn, pokemon.ailment.counter?.variable) : {},
  );
  return { side: notes, active, party };
}

export function memoryOf(own: Side): Memory {
  const { turnLimit, endReason, pause, resumeAt, pausedSide, firstSide } = own.field;
  const notes = notesOf(own.field, 'field', own, false);
  notes.turnLimit = turnLimit;
  if (endReason) notes.endReason = endReason;
  if (pause !== '') Object.assign(notes, { pause, resumeAt }, pause !== 'replacement' && { pausedSide, firstSide });
  return { field: notes, own: sideMemory(own, true), foe: sideMemory(own.foe, false) };
}
