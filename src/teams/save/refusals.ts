import { MAX_PARTY } from '../../data/member.js';
import { listAt } from './bytes.js';
import type { FoundCopy } from './copies.js';

export const SAVE_SIZE = 0x8000;

const GAMES = 'an English Gold, Silver or Crystal';
const SAVE_IN_GAME = "Choose SAVE in the game's menu, then use the .sav or .srm file that the emulator writes.";
const STATE = `This is an emulator's save state, not the game's own save. ${SAVE_IN_GAME}`;
const COMPRESSED =
  "This is a save state or a compressed file. Unpack it, or turn off the emulator's compression of saves. " +
  SAVE_IN_GAME;

/** Bytes, as Latin-1, that give a file away. A negative offset is from its end. */
const SIGNATURES: readonly (readonly [offset: number, signature: string, reason: string])[] = [
  [-4, 'BESS', STATE],
  [0, 'RASTATE', STATE],
  // mGBA keeps a state inside its screenshot.
  [0, '\x89PNG', STATE],
  [0, '#RZIP', COMPRESSED],
  [0, '\x1f\x8b\x08', COMPRESSED],
  [0, 'PK\x03\x04', COMPRESSED],
  [0x104, '\xce\xed\x66\x66', `This is a game, not its save. ${SAVE_IN_GAME}`],
];

const GEN_3_SECTOR = 0x1000;
/** It closes each sector. A game that was saved only once may have written just the second of its two slots. */
const GEN_3_SIGNATURE = '\x25\x20\x01\x08';
const GEN_3_SECTORS = [0, 14];

/** Where the other Game Boy games keep their party. */
const OTHER_PARTIES: readonly (readonly [offset: number, game: string])[] = [
  [0x2f2c, 'Red, Blue or Yellow'],
  [0x2ed5, 'a Japanese Red, Green, Blue or Yellow'],
  [0x283e, 'a Japanese Gold or Silver'],
  [0x281a, 'a Japanese Crystal'],
  [0x28cc, 'a Korean Gold or Silver'],
];

function hasAt(file: Uint8Array, offset: number, signature: string): boolean {
  return [...signature].every((character, index) => file.at(offset + index) === character.charCodeAt(0));
}

function otherGame(file: Uint8Array): string | undefined {
  if (GEN_3_SECTORS.some((sector) => hasAt(file, (sector + 1) * GEN_3_SECTOR - 8, GEN_3_SIGNATURE)))
    return 'a Generation 3 game (Ruby, Sapphire, Emerald, FireRed or LeafGreen)';
  const isParty = (species?: Uint8Array): boolean => !!species?.length && !species.includes(0);
  return OTHER_PARTIES.find(([offset]) => isParty(listAt(file, offset, MAX_PARTY)))?.[1];
}

/** Why none of a file's copies can be read. */
export function reasonToRefuse(file: Uint8Array, copies: readonly FoundCopy[]): string {
  const signed = SIGNATURES.find(([offset, signature]) => hasAt(file, offset, signature));
  if (signed) return signed[2];
  if (file.length === 0) return `This save is blank: the file is empty. ${SAVE_IN_GAME}`;
  if (file.length < SAVE_SIZE)
    return `This file is too short for a save of ${GAMES}: it has ${file.length} of ${SAVE_SIZE} bytes.`;
  const written = copies.filter(({ isWritten }) => isWritten);
  const hack = 'If it is from a hack, load the mod that has its save layout.';
  if (written.some(({ hasParty }) => hasParty))
    return `This save is damaged: neither it nor its backup copy matches its checksum. ${hack}`;
  const game = otherGame(file);
  if (game) return `This save is from ${game}. Only one from ${GAMES} can be read.`;
  if (written.length > 0) return `This save is damaged: it has no party where the game keeps one. ${hack}`;
  if (copies.some(({ data }) => data.every((byte) => byte === data[0])))
    return `This save is blank: it holds no saved game of ${GAMES}. ${SAVE_IN_GAME}`;
  return `This is not a save of ${GAMES}. It may be a save state, or another game's. ${SAVE_IN_GAME}`;
}
