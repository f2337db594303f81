// Undoing a step. Most steps touch only the two active members, so the others are copied just before they are written.

import type { Field } from './field.js';
import type { Side } from './side.js';

function backUpSide(side: Side, backup: Side): void {
  const { pokemon } = side.active;
  side.watchBench();
  backup.copyMember(pokemon);
  backup.copyAllButParty(side);
}

/** From now until `dropBackup`, `restoreBackup` can bring back the state as it is. */
export function startBackup(field: Field, backup: Field): void {
  field.backup = backup;
  backup.copyCells(field);
  backup.dice.copyWords(field.dice);
  backUpSide(field.p1, backup.p1);
  backUpSide(field.p2, backup.p2);
}

export function restoreBackup(field: Field, backup: Field): void {
  field.copyCells(backup);
  field.dice.copyWords(backup.dice);
  for (const side of field.sides) {
    const kept = backup.side(side.index);
    for (const member of kept.members) if ((side.unsaved & (1 << member.slot)) === 0) side.copyMember(member);
    side.copyAllButParty(kept);
  }
}

export function dropBackup(field: Field): void {
  field.backup = undefined;
  field.p1.unsaved = field.p2.unsaved = 0;
}
