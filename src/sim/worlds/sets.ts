// One Pokémon of the foe's: whether a set fits what it has shown, and how to make one fit.

import type { FoePokemon } from '../../battle/observation.js';
import type { Dex } from '../../data/dex.js';
import { genderOf, hasOneGender, HIDDEN_POWER_TYPES, hiddenPowerType } from '../../data/dvs.js';
import { type Dvs, MAX_DV, MAX_MOVES, type Member, type MemberSpec } from '../../data/member.js';
import type { Prng } from '../../state/generator.js';
import type { Profile } from '../../state/profile.js';
import { bestDvs, claimGender, claimHiddenPower } from '../../teams/dv-claims.js';

/** What is known of a Pokémon's set. A `gender` of '' says nothing. */
export interface Shown extends Pick<FoePokemon, 'species' | 'name' | 'level' | 'gender' | 'moves' | 'ability'> {
  /** The one that it has been seen to hold. */
  readonly item: string | null;
  /** It has ended a turn hurt, and was not healed. */
  readonly lacksLeftovers: boolean;
}

export const keyOf = ({ species, name, level, gender, moves, ability, item, lacksLeftovers }: Shown): string =>
  `${species}|${level}${gender}|${moves.join('|')}|${ability ?? ''}|${item ?? ''}|${+lacksLeftovers}|${name}`;

export function isAsShown({ name, level, gender }: Profile, shown: Shown): boolean {
  return name === shown.name && level === shown.level && (shown.gender === '' || gender === shown.gender);
}

const isLeftovers = (dex: Dex, item: string | undefined): boolean =>
  item !== undefined && dex.item.get(item).held === 'leftovers';

function itemFor(dex: Dex, item: string | undefined, shown: Shown): string | undefined {
  return shown.item ?? (shown.lacksLeftovers && isLeftovers(dex, item) ? undefined : item);
}

/** How many of the things that have been seen a set of the same species lacks. */
export function misfits(dex: Dex, { moves, item, ability }: Member, shown: Shown): number {
  const lacking = shown.moves.filter((move) => !moves.includes(move)).length;
  return lacking + +(itemFor(dex, item, shown) !== item) + +(!!shown.ability && shown.ability !== ability);
}

function dvsFor(dex: Dex, dvs: Dvs, { species, gender }: Shown): Dvs {
  const { genderByte } = dex.species.get(species);
  if (gender === '' || hasOneGender(genderByte) || genderOf(genderByte, dvs) === gender) return dvs;
  for (let attack = MAX_DV; attack >= 0; attack--) {
    const changed = { ...dvs, attack };
    if (genderOf(genderByte, changed) === gender && hiddenPowerType(changed) === hiddenPowerType(dvs)) return changed;
  }
  return bestDvs([claimGender(genderByte, gender)]);
}

export function drawDvs(hasHiddenPower: boolean, prng: Prng): Dvs {
  const type = HIDDEN_POWER_TYPES[prng.nextBelow(HIDDEN_POWER_TYPES.length)]!;
  return bestDvs(hasHiddenPower ? [claimHiddenPower('moves', type)] : []);
}

/** The set, changed as little as it must be. Moves that have been seen push out others at random. */
export function fitted(dex: Dex, set: MemberSpec & { readonly dvs: Dvs }, shown: Shown, prng: Prng): MemberSpec {
  const moves = [...set.moves];
  for (const move of shown.moves.filter((each) => !set.moves.includes(each))) {
    const spare = moves.filter((each) => !shown.moves.includes(each));
    if (moves.length < MAX_MOVES) moves.push(move);
    else if (spare.length > 0) moves[moves.indexOf(spare[prng.nextBelow(spare.length)]!)] = move;
  }
  const dvs = dvsFor(dex, set.dvs, shown);
  const isSameMoves = moves.every((move, slot) => move === set.moves[slot]);
  return {
    ...set,
    nickname: shown.name === shown.species ? undefined : shown.name,
    level: shown.level,
    item: itemFor(dex, set.item, shown),
    ability: shown.ability ?? set.ability,
    moves,
    dvs,
    ...(!isSameMoves && { movePpUps: undefined, happiness: undefined }),
    ...((shown.level !== set.level || dvs !== set.dvs) && { storedStats: undefined }),
  };
}
