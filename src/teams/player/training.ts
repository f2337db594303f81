import { DV_WORDS, dvsOfWord, hpDv } from '../../data/dvs.js';
import { type Dvs, MAX_DV } from '../../data/member.js';
import type { SpeciesRow } from '../../data/rows.js';
import { claimsOf, firstBroken } from '../dv-claims.js';
import { FieldError } from '../errors.js';
import { computeStat, MAX_EV, toEv, toStatExp } from '../stats.js';
import type { StatedMember } from './player.js';

/** For each DV and stat experience, the places in `stats` that it goes into. Special has two. */
const SHOWN_IN = [[0], [1], [2], [3], [4, 5]] as const;
/** Only every fourth EV adds to a stat. */
const EV_STEPS = Array.from({ length: (MAX_EV >> 2) + 1 }, (_, step) => step * 4);

/** Times the usual stat experience. */
const MOST_TRAINED = 3;

/** The DVs that one Pokémon may have, and the stat experience that goes with them. */
export interface PossibleTraining {
  readonly count: number;
  at(index: number): { dvs: Dvs; statExp: readonly number[] };
}

/** In the order of stat experience. */
function listDvs(dvs: Dvs): number[] {
  return [hpDv(dvs), dvs.attack, dvs.defense, dvs.speed, dvs.special];
}

/** For each stat and each value of its DV, the stat experience nearest to `usual` that gives the stated stats, if any. */
function fitStats(member: StatedMember, species: SpeciesRow, level: number, usual: readonly number[]): number[][] {
  return SHOWN_IN.map((places, stat) => {
    const usualEv = toEv(usual[stat]!);
    const nearest = EV_STEPS.toSorted((a, b) => Math.abs(a - usualEv) - Math.abs(b - usualEv)).map(toStatExp);
    // Stats can lag behind stated stat experience, but never lead it.
    const tried = [usual[stat]!, ...nearest.filter((value) => !member.statExp || value < usual[stat]!)];
    const gives = (dv: number, statExp: number): boolean =>
      places.every((place) => computeStat(species.stats, place, level, dv, statExp) === member.stats![place]);
    return Array.from({ length: MAX_DV + 1 }, (_, dv) => tried.find((statExp) => gives(dv, statExp)) ?? NaN);
  });
}

/** A high stat is put down to a high DV before it is put down to far more training than is usual. */
function likeliest(byDv: readonly number[], usual: number): number[] {
  const most = Math.max(usual * MOST_TRAINED, Math.min(...byDv.filter(Number.isFinite)));
  return byDv.map((statExp) => (statExp <= most ? statExp : NaN));
}

/** The words whose DVs agree with all that the member states of them. Undefined if it states nothing. */
function allowedWords({ dvs = {}, clues = {} }: StatedMember, species: SpeciesRow): number[] | undefined {
  const stated = Object.entries(dvs) as [keyof Dvs, number][];
  const claims = claimsOf(clues, species.genderByte);
  if (stated.length + claims.length === 0) return undefined;
  const words = allWords().filter((word) => {
    const candidate = dvsOfWord(word);
    return stated.every(([stat, dv]) => candidate[stat] === dv) && !firstBroken(claims, candidate);
  });
  if (words.length === 0) throw new FieldError('dvs', 'no DVs fit all that is stated of it. Remove one of its clues.');
  return words;
}

function allWords(): number[] {
  return [...Array(DV_WORDS).keys()];
}

/** `statExp` is the member's own, or else what is usual. Stated stats narrow the DVs, and move only what is usual. */
export function possibleTraining(
  member: StatedMember,
  species: SpeciesRow,
  level: number,
  statExp: readonly number[],
): PossibleTraining {
  const allowed = allowedWords(member, species);
  if (member.stats) {
    const fits = fitStats(member, species, level, statExp);
    for (const table of [fits.map((byDv, stat) => likeliest(byDv, statExp[stat]!)), fits]) {
      const fitted = (dvs: Dvs): number[] => listDvs(dvs).map((dv, stat) => table[stat]![dv]!);
      const words = (allowed ?? allWords()).filter((word) => !fitted(dvsOfWord(word)).includes(NaN));
      if (words.length > 0) return among(words, member.statExp ? () => statExp : fitted);
    }
  }
  // Stats that nothing gives are still used as they are: a mod may have changed the species.
  return among(allowed, () => statExp);
}

function among(words: readonly number[] | undefined, statExpOf: (dvs: Dvs) => readonly number[]): PossibleTraining {
  return {
    count: words?.length ?? DV_WORDS,
    at(index) {
      const dvs = dvsOfWord(words ? words[index]! : index);
      return { dvs, statExp: statExpOf(dvs) };
    },
  };
}
