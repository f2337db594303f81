import type { Battler, Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isPlayers } from './sides.js';

// The cartridge keeps a move's working values in memory, where later routines find them. These fields keep those that
// a story battle can tell.

/** The value of `strayType` for a type that the chart does not have. Any other is one more than a type's number. */
export const NO_SUCH_TYPE = 0x7fff;

/** A stat that cannot change sets the miss flag too. */
export function leaveMissFlag({ field }: Gen2Turn, missed: boolean): void {
  if (field.keepsStaleFlags) field.staleMiss = missed;
}

function leaveFlags({ field, missed, effectFailed }: Gen2Turn): void {
  if (missed) field.staleMiss = true;
  if (effectFailed) field.staleFailure = true;
}

export function clearFlags({ field }: Gen2Turn): void {
  field.staleMiss = field.staleFailure = false;
}

/** Only a trainer's X item reads them. */
function watchFlags({ story, field }: Gen2Turn): void {
  field.keepsStaleFlags = story!.bags[1].some(({ item }) => item.use!.effect === 'raiseStat');
}

/** Between turns the cartridge has the foe marked as the one acting. A few routines leave the player marked. */
export function markActor({ field }: Gen2Turn, actor: Battler): void {
  if (field.playerIsMarked !== isPlayers(actor)) field.playerIsMarked = isPlayers(actor);
}

/** As `markActor` for the game's own Pokémon, which is what nearly every routine of the AI starts with. */
export function markTrainer({ field }: Gen2Turn): void {
  if (field.playerIsMarked) field.playerIsMarked = false;
}

export function leftoverFlags(host: Gen2ModHost): void {
  const flag = { scope: 'field', holds: 'flag', order: -1000 } as const;
  host.declareField({ ...flag, name: 'keepsStaleFlags', hooks: { beforeMove: clearFlags, afterMove: leaveFlags } });
  host.declareField({ ...flag, name: 'staleMiss' });
  host.declareField({ ...flag, name: 'staleFailure' });
  host.declareField({ ...flag, name: 'playerIsMarked', endsAt: ['endOfTurn'] });
  host.declareField({
    name: 'strayType',
    scope: 'side',
    doc: "What the AI left as the type of the player's move, until the player next chooses one.",
    max: NO_SUCH_TYPE,
  });
  host.on('opening', watchFlags, { name: 'staleFlags' });
}
