import type { Dvs } from './member.js';

export type Gender = 'M' | 'F' | '';

const ALWAYS_MALE = 0;
const ALWAYS_FEMALE = 254;
const GENDERLESS = 255;

// prettier-ignore
export const HIDDEN_POWER_TYPES = [
  'Fighting', 'Flying', 'Poison', 'Ground', 'Rock', 'Bug', 'Ghost', 'Steel',
  'Fire', 'Water', 'Grass', 'Electric', 'Psychic', 'Ice', 'Dragon', 'Dark',
] as const;

/** Reads one bit of each DV, Attack's first, as a four-bit number. */
function bitsAt(bit: number, { attack, defense, speed, special }: Dvs): number {
  return (
    (((attack >> bit) & 1) << 3) | (((defense >> bit) & 1) << 2) | (((speed >> bit) & 1) << 1) | ((special >> bit) & 1)
  );
}

/** The four DVs fill a 16-bit word, Attack's first. */
export const DV_WORDS = 0x10000;

export function dvsOfWord(word: number): Dvs {
  return { attack: word >> 12, defense: (word >> 8) & 15, speed: (word >> 4) & 15, special: word & 15 };
}

export function hpDv(dvs: Dvs): number {
  return bitsAt(0, dvs);
}

export function hiddenPowerType({ attack, defense }: Dvs): string {
  return HIDDEN_POWER_TYPES[(attack % 4) * 4 + (defense % 4)]!;
}

export function hiddenPowerPower(dvs: Dvs): number {
  return 31 + ((5 * bitsAt(3, dvs) + (dvs.special % 4)) >> 1);
}

export function isShiny({ attack, defense, speed, special }: Dvs): boolean {
  return (attack & 2) !== 0 && defense === 10 && speed === 10 && special === 10;
}

export function hasOneGender(genderByte: number): boolean {
  return genderByte === ALWAYS_MALE || genderByte >= ALWAYS_FEMALE;
}

export function genderOf(genderByte: number, { attack, speed }: Dvs): Gender {
  if (genderByte === GENDERLESS) return '';
  if (genderByte === ALWAYS_MALE) return 'M';
  return genderByte === ALWAYS_FEMALE || attack * 16 + speed <= genderByte ? 'F' : 'M';
}
