// The part of an observation that a battle cannot be rebuilt without, though no screen shows it.

import type { Battler } from '../state/battler.js';
import type { Scope } from '../state/declarations.js';
import type { Field } from '../state/field.js';
import { isSecret, unpackSecret } from '../state/secret.js';
import type { Side } from '../state/side.js';
import { type Holder, type Variable } from '../state/variables.js';
import { hasMovePending } from './selection.js';
import { shownNumber } from './shown-conditions.js';

/** By the names in snapshots. A countdown is the least and the most turns that it can have left. */
export type Remembered = Readonly<Record<string, number | string | boolean | readonly [number, number]>>;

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

type Notes = Record<string, Remembered[string]>;

function noteCountdown(notes: Notes, holder: Holder, variable: Variable): void {
  const stored = variable.stored(holder);
  if (isSecret(stored)) {
    const { least, most } = unpackSecret(stored);
    notes[variable.name] = [least, most];
  } else if (variable.mod === undefined) notes[variable.name] = [stored, stored];
}

function countdownsOf(
  holder: Holder,
  scope: Scope,
  { layout }: Field,
  isShown: (variable: Variable) => boolean,
): Notes {
  const notes: Notes = {};
  for (const variable of layout.countdowns[scope])
    if (variable.stored(holder) !== 0 && isShown(variable)) noteCountdown(notes, holder, variable);
  return notes;
}

const showing = (holder: Holder, isOwn: boolean) => (variable: Variable) => shownNumber(holder, variable, isOwn) !== 0;

function activeMemory(active: Battler, isOwn: boolean): Remembered {
  const { side, confusion, selectedMove, lastMove, lastSeenMove } = active;
  const { field } = side;
  // The foe can tell that a rampage goes on only where its end would have shown, as confusion.
  const isRampaging = active.rampageTurns > 0 && (isOwn || (!confusion && side.safeguard === 0));
  const isShown = showing(active, isOwn);
  const notes = countdownsOf(active, 'active', field, (variable) => {
    if (variable.name === 'confusionTurns') return confusion;
    return variable.name === 'rampageTurns' ? isRampaging : isShown(variable);
  });
  const isLocked = isRampaging || active.charging || active.bideTurns > 0 || active.rolloutHits > 0;
  const isPausing = field.pause !== '' && field.pause !== 'replacement' && field.pausedSide === side.index;
  // Otherwise the selected move is the last one, or does not matter.
  if (selectedMove && ((isLocked && !lastMove) || isPausing || (isOwn && hasMovePending(side))))
    notes.selectedMove = selectedMove.name;
  if (lastMove && !lastSeenMove) notes.lastMoveUnseen = true;
  if (active.hiding) notes.hiding = active.hiding;
  if (active.toxic) notes.toxic = true;
  if (active.wrapTurns > 0 && active.wrapMove) notes.wrapMove = active.wrapMove.name;
  if (active.disableTurns > 0) notes.disabledMove = active.move(active.disabledSlot)?.name ?? '';
  if (isOwn && active.bideTurns > 0) notes.bideDamage = active.bideDamage;
  if (isOwn && active.rageHits > 0) notes.rageHits = active.rageHits;
  return notes;
}

function sideMemory(side: Side, isOwn: boolean): SideMemory {
  const { field, futureMove } = side;
  const notes = countdownsOf(side, 'side', field, showing(side, isOwn));
  if (futureMove) notes.futureMove = futureMove.name;
  if (isOwn && hasMovePending(side)) notes.choice = side.choice;
  const party = side.party.map((pokemon) => {
    if (!isOwn && !pokemon.seen) return {};
    const isShown = showing(pokemon, isOwn);
    // Sleep's range follows from `turnsSlept` and `resting`.
    const counter = pokemon.status === 'slp' ? undefined : pokemon.ailment.counter?.variable;
    return countdownsOf(pokemon, 'pokemon', field, (variable) => variable === counter || isShown(variable));
  });
  return { side: notes, active: activeMemory(side.active, isOwn), party };
}

export function memoryOf(own: Side): Memory {
  const { field } = own;
  const { turnLimit, endReason, pause, resumeAt, pausedSide, firstSide } = field;
  const notes = countdownsOf(field, 'field', field, showing(field, false));
  notes.turnLimit = turnLimit;
  if (endReason) notes.endReason = endReason;
  if (pause !== '') Object.assign(notes, { pause, resumeAt }, pause !== 'replacement' && { pausedSide, firstSide });
  return { field: notes, own: sideMemory(own, true), foe: sideMemory(own.foe, false) };
}
