/**
 * A place is a bank and an address in one number, `0xBBAAAA`, as a symbol file's `BB:AAAA` is. Places in the same bank
 * can be added to and subtracted.
 */
export type Place = number;

export const BANK_SIZE = 0x4000;
export const ROM_END = 0x8000;

export const placeOf = (bank: number, address: number): Place => (bank << 16) | address;
export const bankOf = (place: Place): number => place >> 16;
export const addressOf = (place: Place): number => place & 0xffff;
export const isInRom = (place: Place): boolean => addressOf(place) < ROM_END;

/** Where a pointer that is read in this bank leads: the first bank is always in view. */
export const romPlace = (bank: number, address: number): Place => placeOf(address < BANK_SIZE ? 0 : bank, address);

/** Its offset in the game's file. */
export const offsetOf = (place: Place): number => bankOf(place) * BANK_SIZE + (place % BANK_SIZE);
