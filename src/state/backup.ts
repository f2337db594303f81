// Undoing a step. Most steps touch only the two active members, so the others are copied just before they are written.
// Until a step throws, V8 never builds these objects: it keeps their values on the stack.

import type { Field } from './field.js';
import { battlerCells, fieldCells, pokemonCells, sideCells } from './generated.js';
import type { Pokemon } from './pokemon.js';
import type { Side } from './side.js';

type Cells<Key extends string> = Readonly<Record<Key, object>>;
type SideBackup = Cells<'side' | 'active' | 'member'> & Pick<Side, 'selection'> & { readonly pokemon: Pokemon };
type Backup = Cells<'field' | 'dice'> & Readonly<Record<'p1' | 'p2', SideBackup>>;

function backUpSide(side: Side): SideBackup {
  const { active, selection } = side;
  const { pokemon } = active;
  side.watchBench();
  return { side: sideCells(side), active: battlerCells(active), member: pokemonCells(pokemon), pokemon, selection };
}

export function startBackup(field: Field): Backup {
  const { a, b, c, d } = field.dice;
  field.benchBackup = null;
  return { field: fieldCells(field), dice: { a, b, c, d }, p1: backUpSide(field.p1), p2: backUpSide(field.p2) };
}

function restoreSide(side: Side, { pokemon, selection, ...kept }: SideBackup): void {
  Object.assign(side, kept.side, { selection });
  Object.assign(side.active, kept.active, { pokemon });
  Object.assign(pokemon, kept.member);
}

export function restoreBackup(field: Field, backup: Backup): void {
  Object.assign(field, backup.field);
  Object.assign(field.dice, backup.dice);
  for (let kept = field.benchBackup; kept; kept = kept.earlier) Object.assign(kept.pokemon, kept.cells);
  restoreSide(field.p1, backup.p1);
  restoreSide(field.p2, backup.p2);
}

export function dropBackup(field: Field): void {
  field.benchBackup = undefined;
  field.p1.unsaved = field.p2.unsaved = 0;
}
