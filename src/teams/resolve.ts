import { hasOneGender, HIDDEN_POWER_TYPES, type Gender } from '../data/dvs.js';
import { isRecord } from '../data/json.js';
import type { Dvs, Member } from '../data/member.js';
import { suggest } from '../data/names.js';
import type { Content, SpeciesRow } from '../data/rows.js';
import { quote } from '../data/text.js';
import { buildMember, checkMoves, MEMBER_FIELDS, moveField } from './build.js';
import { checkName, checkRecord } from './checks.js';
import type { DraftMember } from './draft.js';
import {
  bestDvs,
  checkClaims,
  claimGender,
  claimHiddenPower,
  claimHpDv,
  claimShiny,
  claimUnownLetter,
  firstBroken,
  type Claim,
} from './dv-claims.js';
import { FieldError } from './errors.js';
import { gatherProperties, memberProperties } from './mod-fields.js';
import { CARRIED_FIELDS } from './player/player.js';
import {
  abilityInSlot,
  findHiddenPowerType,
  isDefaultName,
  meansNoItem,
  splitHiddenPower,
  splitUnown,
} from './spelling.js';
import { readStatedStats } from './stated-stats.js';
import { fitsAsDvs, readTraining, type Training } from './training.js';

const GENDERS = new Map<unknown, Gender>(Object.entries({ M: 'M', m: 'M', F: 'F', f: 'F', N: '', n: '' } as const));

const SET_FIELDS = ['name', 'gender', 'shiny', 'hpType', 'ivs', 'evs'];
/** Showdown writes these in every generation. In this one they mean nothing, unless a mod declares them. */
const IGNORED_FIELDS = ['nature', 'pokeball', 'teraType', 'dynamaxLevel', 'gigantamax', 'role', 'speciesId'];
const FIELDS = [...MEMBER_FIELDS, ...SET_FIELDS, ...IGNORED_FIELDS, ...CARRIED_FIELDS, 'box'];

/** DVs already chosen in this file, by what was asked of them. An Unown's letter takes thousands of tries. */
export type ChosenDvs = Map<string, Dvs>;

export interface Resolved {
  readonly member: Member;
  /** All that the file says which follows from its DVs. */
  readonly claims: readonly Claim[];
}

/** Turns what a file states, in Showdown's terms or the cartridge's, into a member. */
export function resolveMember(
  content: Content,
  draft: DraftMember,
  chosen: ChosenDvs,
  isBesideStatExp: boolean,
): Resolved {
  const declared = memberProperties(content);
  const stated = checkRecord(draft.stated, [...FIELDS, ...declared.map(({ name }) => name)], 'a Pokémon');
  const speciesName = stated.species ?? stated.name;
  const form = splitUnown(content, speciesName);
  const species = checkName(content.species, form.species);
  const { moves, claims } = resolveMoves(content, stated.moves ?? []);
  const training = readTraining(draft, isBesideStatExp);
  claims.push(...statedClaims(stated, species));
  if (form.letter) claims.push(claimUnownLetter(form.letter));
  if (training.hp !== undefined) claims.push(claimHpDv(training.hp));
  // Only a Pokémon out of a game has experience. Its name and stats are then as the game stores them.
  const isFromGame = stated.exp !== undefined;
  const isUnnamed = stated.name === speciesName || (isFromGame && isDefaultName(String(stated.name), species.name));

  const spec = {
    species: species.name,
    nickname: stated.nickname ?? (isUnnamed ? undefined : stated.name),
    level: stated.level,
    item: meansNoItem(content, stated.item) ? undefined : stated.item,
    ability: abilityInSlot(species, stated.ability),
    moves,
    dvs: resolveDvs(training, claims, species, chosen),
    statExp: training.statExp,
    happiness: stated.happiness,
    ppUps: stated.ppUps,
    movePpUps: Array.isArray(stated.ppUps) ? stated.ppUps : stated.movePpUps,
    properties: gatherProperties(declared, stated),
  };
  const { storedStats = isFromGame ? stated.stats : undefined } = stated;
  if (!isRecord(stated.storedStats))
    return { member: buildMember(content, { ...spec, storedStats }, training), claims };
  const member = buildMember(content, spec, { isShowdowns: false });
  const shown = readStatedStats(storedStats, species, member, training);
  return { member: buildMember(content, { ...member, storedStats: shown }), claims };
}

function resolveDvs({ dvs, ivsAsDvs }: Training, claims: Claim[], species: SpeciesRow, chosen: ChosenDvs): Dvs {
  if (!dvs) return chooseDvs(claims, species, chosen);
  const binding = claims.filter(({ isLooks }) => !isLooks);
  return checkClaims(binding, dvs, () =>
    ivsAsDvs &&
    fitsAsDvs(
      ivsAsDvs,
      (each) =>
        !firstBroken(
          binding.filter(({ clue }) => clue.hpDv === undefined),
          each,
        ),
    )
      ? 'A DV is half an IV. If these are DVs already, write "DVs:" in place of "IVs:".'
      : 'Change one or the other, or leave out its IVs or DVs to have them chosen.',
  );
}

function resolveMoves(content: Content, names: unknown): { moves: string[]; claims: Claim[] } {
  const moves: string[] = [];
  const claims: Claim[] = [];
  for (const [slot, spelling] of checkMoves(names).entries()) {
    const field = moveField(slot);
    if (typeof spelling === 'string' && spelling.includes('/') && !content.move.find(spelling)) {
      throw new FieldError(field, `${quote(spelling)} offers a choice of moves. Keep one.`);
    }
    const { move, type } = splitHiddenPower(content, spelling);
    const { name } = checkName(content.move, move, field);
    if (moves.includes(name)) throw new FieldError(field, `${name} is listed twice. Remove one.`);
    moves.push(name);
    if (type) claims.push(hiddenPowerClaim(field, type));
  }
  return { moves, claims };
}

function hiddenPowerClaim(field: string, name: unknown): Claim {
  const type = findHiddenPowerType(name);
  if (type) return claimHiddenPower(field, type);
  const advice = typeof name === 'string' ? suggest(name, HIDDEN_POWER_TYPES) : '';
  throw new FieldError(field, `Hidden Power has no type ${quote(name)}.${advice}`);
}

function statedClaims({ hpType, gender, shiny }: Record<string, unknown>, species: SpeciesRow): Claim[] {
  const claims: Claim[] = [];
  if (hpType !== undefined) claims.push(hiddenPowerClaim('hpType', hpType));
  if (gender !== undefined) {
    const known = GENDERS.get(gender);
    if (known === undefined) throw new FieldError('gender', `gender must be M, F or N, but is ${quote(gender)}.`);
    // Showdown overrules the gender of a species that has only one, and reads "N" as unstated.
    if (known !== '' && !hasOneGender(species.genderByte)) claims.push(claimGender(species.genderByte, known));
  }
  if (shiny !== undefined) {
    if (typeof shiny !== 'boolean') {
      throw new FieldError('shiny', `shiny must be Yes or No (true or false in JSON), but is ${quote(shiny)}.`);
    }
    claims.push(claimShiny(shiny));
  }
  return claims;
}

function chooseDvs(claims: readonly Claim[], { genderByte }: SpeciesRow, chosen: ChosenDvs): Dvs {
  const key = `${genderByte} ${claims.map(({ stated }) => stated).join()}`;
  const dvs = chosen.get(key) ?? bestDvs(claims);
  chosen.set(key, dvs);
  return dvs;
}
