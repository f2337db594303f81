import { MAX_PARTY } from '../../data/member.js';
import type { Content } from '../../data/rows.js';
import { BADGES, type Bag, type Badge } from '../../data/story.js';
import { FieldError, TeamError } from '../errors.js';
import type { Player, StatedMember } from '../player/player.js';
import { listAt, numberAt } from './bytes.js';
import { findCopies } from './copies.js';
import { BOXED_SIZE, entriesAt, type Entry, PARTY_SIZE, readPokemon, type Reading, rowOf } from './pokemon.js';
import { reasonToRefuse, SAVE_SIZE } from './refusals.js';

const SET_STYLE = 0x40;
/** More than the game's pockets hold, since hacks enlarge them. */
const MAX_POCKET_SIZE = 254;
const ADVICE = 'The save is damaged, or is from a hack whose mod is not loaded.';

export interface SaveFile extends Required<Player> {
  /** A sentence for each thing that was left out, and one if the backup copy was read. */
  readonly notes: readonly string[];
}

/** Reads the cartridge's save, as the game would on choosing Continue. Anything after it in the file is ignored. */
export function readSaveFile(content: Content, file: Uint8Array): SaveFile {
  if (!(file instanceof Uint8Array)) throw new TeamError('A save file must be given as a Uint8Array of its bytes.');
  const copies = findCopies(content.saveLayout.all, file);
  const copy = copies.find(({ isWritten, addsUp, hasParty }) => isWritten && addsUp && hasParty);
  if (!copy || file.length < SAVE_SIZE) throw new TeamError(reasonToRefuse(file, copies));
  const { layout, data, options, isBackup } = copy;
  const notes = isBackup ? ['Its first copy is damaged, so the backup copy was read, as the game would.'] : [];
  const reading = { content, layout, playerId: numberAt(data, layout.playerId, 2), notes };
  return {
    party: readParty(reading, data),
    // The game also keeps the current box apart, but that holds unsaved changes, and Continue overwrites it from these.
    boxed: layout.boxes.flatMap((start, index) => readBox(reading, file, start, index + 1)),
    badges: readBadges(data, layout.badges),
    style: options & SET_STYLE ? 'set' : 'shift',
    bag: readBag(reading, data),
    notes,
  };
}

function readEntries(reading: Reading, entries: Entry[], onFault: (fault: string) => void): StatedMember[] {
  return entries.flatMap((entry) => {
    try {
      return entry.listed === reading.layout.egg ? [] : readPokemon(reading, entry);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      onFault(`Pokémon ${entry.slot + 1}: ${error.message}`);
      return [];
    }
  });
}

function readParty(reading: Reading, data: Uint8Array): StatedMember[] {
  const entries = entriesAt(data, reading.layout.party, MAX_PARTY, PARTY_SIZE) ?? [];
  const party = readEntries(reading, entries, (fault) => {
    throw new TeamError(`${fault} ${ADVICE}`);
  });
  if (party.length === 0) throw new TeamError('This save has no Pokémon in its party yet.');
  return party;
}

/** A bad box does not stand in the way of a fight that needs only the party. */
function readBox(reading: Reading, file: Uint8Array, start: number, box: number): StatedMember[] {
  const { layout, notes } = reading;
  const entries = entriesAt(file, start, layout.boxSize, BOXED_SIZE);
  if (!entries) notes.push(`Left out box ${box}, which is damaged.`);
  const members = readEntries(reading, entries ?? [], (fault) => notes.push(`Left out box ${box}'s ${fault}`));
  return members.map((member) => ({ box, ...member }));
}

function readBadges(data: Uint8Array, start: number): Badge[] {
  return BADGES.filter((_, index) => numberAt(data, start + (index >> 3)) & (1 << (index & 7)));
}

function readBag({ content, layout, notes }: Reading, data: Uint8Array): Bag {
  const bag: Record<string, number> = {};
  for (const start of layout.pockets) {
    const stacks = listAt(data, start, MAX_POCKET_SIZE, 2);
    if (!stacks) notes.push('Left out a pocket of the bag, which is damaged.');
    for (let at = 0; stacks && at < stacks.length; at += 2) {
      const [byte, count] = [stacks[at]!, stacks[at + 1]!];
      const item = rowOf(content.item, layout.items, byte);
      if (!item) notes.push(`Left out part of the bag: there is no item number ${byte}.`);
      else if (count > 0) bag[item.name] = (bag[item.name] ?? 0) + count;
    }
  }
  return bag;
}
