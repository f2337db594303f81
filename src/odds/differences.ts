// A state as a list of its differences from another, for those who compare states or keep thousands of them.

import type { Field } from '../state/field.js';
import { type DifferenceList, isCounts } from '../state/generated.js';
import { Profile } from '../state/profile.js';
import type { Side } from '../state/side.js';
import type { Holder } from '../state/variables.js';

interface Cells extends Holder {
  setCell(cell: number, value: unknown): void;
}

// Owners are numbered. Each side has eight numbers, of which its party takes the first six.
const [ACTIVE, SIDE, PER_SIDE] = [6, 7, 8];
const [FIELD, ACTIVE_SLOTS, DICE] = [16, 17, 18];
export const OWNER_COUNT = 19;

const WORDS = ['a', 'b', 'c', 'd'] as const;

/** A mod's cell is the complement of its place in `mods`, and so below 0. */
function listMods(values: readonly number[], others: readonly number[], owner: number, into: DifferenceList): void {
  if (values === others) return;
  for (let at = 0; at < values.length; at++)
    if (values[at] !== others[at]) into.add(owner, ~at, values[at], others[at]);
}

function listSide(side: Side, other: Side, into: DifferenceList): void {
  const { index, members, active, partySize } = side;
  const first = index * PER_SIDE;
  for (let slot = 0; slot < partySize; slot++) {
    members[slot]!.listDifferences(other.members[slot]!, first + slot, into);
    listMods(members[slot]!.mods, other.members[slot]!.mods, first + slot, into);
  }
  active.listDifferences(other.active, first + ACTIVE, into);
  listMods(active.mods, other.active.mods, first + ACTIVE, into);
  side.listDifferences(other, first + SIDE, into);
  listMods(side.mods, other.mods, first + SIDE, into);
  const [slot, otherSlot] = [active.pokemon.slot, other.active.pokemon.slot];
  if (slot !== otherSlot) into.add(ACTIVE_SLOTS, index, slot, otherSlot);
}

/** The two have parties of the same sizes. Values that are not the same object may yet be alike, by `identityOf`. */
export function listDifferences(field: Field, other: Field, into: DifferenceList): void {
  listSide(field.p1, other.p1, into);
  listSide(field.p2, other.p2, into);
  field.listDifferences(other, FIELD, into);
  listMods(field.mods, other.mods, FIELD, into);
  const [dice, others] = [field.dice, other.dice];
  if (dice.a === others.a && dice.b === others.b && dice.c === others.c && dice.d === others.d) return;
  WORDS.forEach((word, at) => into.add(DICE, at, dice[word], others[word]));
}

function ownerAt(field: Field, owner: number): Cells {
  if (owner === FIELD) return field;
  const side = field.side(owner < PER_SIDE ? 0 : 1);
  const place = owner % PER_SIDE;
  return place === SIDE ? side : place === ACTIVE ? side.active : side.members[place]!;
}

/** Writes what was listed. After the last, call `field.changed()`. */
export function takeDifference(field: Field, owner: number, cell: number, value: unknown): void {
  if (owner === DICE) field.dice[WORDS[cell]!] = value as number;
  else if (owner === ACTIVE_SLOTS) field.side(cell).active.pokemon = field.side(cell).members[value as number]!;
  else {
    const holder = ownerAt(field, owner);
    if (cell >= 0) holder.setCell(cell, value);
    else holder.keepMods(holder.mods.with(~cell, value as number));
    // The field's `changed` reaches every owner but a party member.
    if (owner < FIELD && owner % PER_SIDE < ACTIVE) holder.changed();
  }
}

/** What a listed value is known by: two forms, or two sets of counts, that were made apart may be the same. */
export function identityOf(value: unknown): unknown {
  return value instanceof Profile ? value.key : isCounts(value) ? JSON.stringify(value) : value;
}
