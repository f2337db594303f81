import {
  DV_WORDS,
  dvsOfWord,
  genderOf,
  hasOneGender,
  hiddenPowerType,
  hpDv,
  isShiny,
  type Gender,
} from '../data/dvs.js';
import type { Dvs } from '../data/member.js';
import { FieldError } from './errors.js';

const GENDERS = { M: 'male', F: 'female', '': 'genderless' };
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** How many DV words in a row share every DV up to this one. */
const RUN_LENGTH = { defense: 0x100, speed: 0x10, special: 1 };

/** What can be seen of a Pokémon's DVs without knowing them. */
export interface Clues {
  readonly gender?: Gender;
  readonly shiny?: boolean;
  /** Its type. */
  readonly hiddenPower?: string;
  readonly unownLetter?: string;
  readonly hpDv?: number;
}

/** Something that a file states and that follows from the four DVs. */
export interface Claim {
  readonly field: string;
  readonly subject: string;
  readonly stated: string;
  /** The same, as plain data. */
  readonly clue: Clues;
  /** The last DV that it depends on, in the order Attack, Defense, Speed, Special. */
  readonly lastDv: keyof typeof RUN_LENGTH;
  /** It changes nothing in a battle, so stated DVs overrule it. */
  readonly isLooks?: boolean;
  actual(dvs: Dvs): string;
}

export function claimHiddenPower(field: string, type: string): Claim {
  return {
    field,
    subject: 'Hidden Power',
    stated: type,
    clue: { hiddenPower: type },
    lastDv: 'defense',
    actual: hiddenPowerType,
  };
}

export function claimGender(genderByte: number, gender: Gender): Claim {
  const actual = (dvs: Dvs): string => GENDERS[genderOf(genderByte, dvs)];
  return { field: 'gender', subject: 'gender', stated: GENDERS[gender], clue: { gender }, lastDv: 'speed', actual };
}

export function claimShiny(shiny: boolean): Claim {
  const colouring = (rare: boolean): string => (rare ? 'shiny' : 'not shiny');
  const actual = (dvs: Dvs): string => colouring(isShiny(dvs));
  return {
    field: 'shiny',
    subject: 'colouring',
    stated: colouring(shiny),
    clue: { shiny },
    lastDv: 'special',
    isLooks: true,
    actual,
  };
}

export function claimHpDv(dv: number): Claim {
  return {
    field: 'ivs',
    subject: 'HP DV',
    stated: `${dv}`,
    clue: { hpDv: dv },
    lastDv: 'special',
    actual: (dvs) => `${hpDv(dvs)}`,
  };
}

export function claimUnownLetter(letter: string): Claim {
  return {
    field: 'letter',
    subject: 'Unown letter',
    stated: letter,
    clue: { unownLetter: letter },
    lastDv: 'special',
    isLooks: true,
    actual: unownLetter,
  };
}

export function claimsOf({ gender, shiny, hiddenPower, unownLetter, hpDv }: Clues, genderByte: number): Claim[] {
  return [
    gender && !hasOneGender(genderByte) && claimGender(genderByte, gender),
    shiny !== undefined && claimShiny(shiny),
    hiddenPower && claimHiddenPower('hpType', hiddenPower),
    unownLetter && claimUnownLetter(unownLetter),
    hpDv !== undefined && claimHpDv(hpDv),
  ].filter((claim) => typeof claim === 'object');
}

/** The middle two bits of each DV make a byte, and each letter has ten of its values. */
function unownLetter({ attack, defense, speed, special }: Dvs): string {
  const byte = ((attack & 6) << 5) | ((defense & 6) << 3) | ((speed & 6) << 1) | ((special & 6) >> 1);
  return ALPHABET[Math.floor(byte / 10)]!;
}

export function firstBroken(claims: readonly Claim[], dvs: Dvs): Claim | undefined {
  return claims.find((claim) => claim.actual(dvs) !== claim.stated);
}

export function checkClaims(claims: readonly Claim[], dvs: Dvs, advice: () => string): Dvs {
  const broken = firstBroken(claims, dvs);
  if (!broken) return dvs;
  throw new FieldError(
    broken.field,
    `its DVs make its ${broken.subject} ${broken.actual(dvs)}, but the file says ${broken.stated}. ${advice()}`,
  );
}

/** The DVs with the highest Attack, then Defense, Speed and Special, under which every claim holds. */
export function bestDvs(claims: readonly Claim[]): Dvs {
  for (let word = DV_WORDS - 1; word >= 0;) {
    const dvs = dvsOfWord(word);
    const broken = firstBroken(claims, dvs);
    if (!broken) return dvs;
    // The later DVs cannot mend this claim, so none of their values is tried.
    word -= (word % RUN_LENGTH[broken.lastDv]) + 1;
  }
  const wanted = claims.map(({ subject, stated }) => `its ${subject} ${stated}`).join(' and ');
  const advice = claims.length > 1 ? 'Remove one of these.' : 'Leave it out.';
  throw new FieldError(claims[0]!.field, `no DVs make ${wanted}. ${advice}`);
}
