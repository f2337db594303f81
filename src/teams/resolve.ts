import { HIDDEN_POWER_TYPES, type Gender } from '../data/dvs.js';
import type { Dvs, Member } from '../data/member.js';
import { suggest } from '../data/names.js';
import type { Content, SpeciesRow } from '../data/rows.js';
import { quote } from '../data/text.js';
import { buildMember, checkDvs, checkMoves, MEMBER_FIELDS, moveField } from './build.js';
import { checkInteger, checkName, checkRecord } from './checks.js';
import { SHOWDOWN_STATS, type DraftMember, type Spread } from './draft.js';
import {
  bestDvs,
  checkClaims,
  claimGender,
  claimHiddenPower,
  claimHpDv,
  claimShiny,
  claimUnownLetter,
  type Claim,
} from './dv-claims.js';
import { FieldError } from './errors.js';
import { findHiddenPowerType, meansNoItem, splitHiddenPower, splitUnown } from './spelling.js';
import { MAX_EV, toStatExp } from './stats.js';

const MAX_IV = 31;
const GENDERS = new Map<unknown, Gender>(Object.entries({ M: 'M', m: 'M', F: 'F', f: 'F', N: '', n: '' } as const));

const SET_FIELDS = ['name', 'gender', 'shiny', 'hpType', 'ivs', 'evs'];
/** Showdown writes these in every generation, and they mean nothing in this one. */
const IGNORED_FIELDS = ['nature', 'pokeball', 'teraType', 'dynamaxLevel', 'gigantamax', 'role', 'speciesId'];
const FIELDS = [...MEMBER_FIELDS, ...SET_FIELDS, ...IGNORED_FIELDS];

/** DVs already chosen in this file, by what was asked of them. An Unown's letter takes thousands of tries. */
export type ChosenDvs = Map<string, Dvs>;

/** Turns what a file states, in Showdown's terms or the cartridge's, into a member. */
export function resolveMember(content: Content, draft: DraftMember, chosen: ChosenDvs): Member {
  const stated = checkRecord(draft.stated, FIELDS, 'a Pokémon');
  if (stated.ivs && stated.dvs) throw new FieldError('dvs', 'it has both IVs and DVs. Keep one.');
  if (stated.evs && stated.statExp) throw new FieldError('evs', 'it has both evs and statExp. Keep one.');

  const speciesName = stated.species ?? stated.name;
  const form = splitUnown(content, speciesName);
  const species = checkName(content.species, form.species);
  const { moves, claims } = resolveMoves(content, stated.moves ?? []);
  const ivs = checkSpread(stated.ivs, 'ivs', MAX_IV);
  const evs = checkSpread(stated.evs, 'evs', MAX_EV);

  claims.push(...statedClaims(stated, species));
  if (ivs.hp !== undefined) claims.push(claimHpDv(toDv(ivs.hp)));
  if (form.letter) claims.push(claimUnownLetter(form.letter));
  const statedDvs = stated.dvs === undefined ? ivsToDvs(ivs) : checkDvs(stated.dvs);

  return buildMember(content, {
    species: species.name,
    nickname: stated.nickname ?? (stated.name === speciesName ? undefined : stated.name),
    level: stated.level,
    item: meansNoItem(content, stated.item) ? undefined : stated.item,
    ability: stated.ability,
    properties: stated.properties,
    moves,
    dvs: statedDvs ? checkClaims(claims, statedDvs) : chooseDvs(claims, species, chosen),
    statExp: stated.evs === undefined ? stated.statExp : evsToStatExp(evs, draft.unlistedEv),
    happiness: stated.happiness ?? (moves.includes('Frustration') ? 0 : undefined),
    ppUps: stated.ppUps,
  });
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
    claims.push(claimGender(species.genderByte, known));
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

function checkSpread(candidate: unknown, field: 'ivs' | 'evs', max: number): Spread {
  const spread = checkRecord(candidate ?? {}, SHOWDOWN_STATS, field);
  for (const [stat, value] of Object.entries(spread)) {
    checkInteger(value, 0, max, field, `the ${stat} ${field === 'ivs' ? 'IV' : 'EV'}`);
  }
  return spread;
}

/** Either of SpA and SpD stands for Special. Where both are given they must agree, once divided by `step`. */
function special({ spa, spd }: Spread, field: 'ivs' | 'evs', step: number): number | undefined {
  if (spa !== undefined && spd !== undefined && Math.floor(spa / step) !== Math.floor(spd / step)) {
    throw new FieldError(field, `SpA is ${spa} and SpD is ${spd}, but they share one Special value. Make them equal.`);
  }
  return spa ?? spd;
}

function toDv(iv = MAX_IV): number {
  return iv >> 1;
}

/** An HP IV alone fixes no DV: it only narrows the choice. */
function ivsToDvs(ivs: Spread): Dvs | undefined {
  if (Object.keys(ivs).every((stat) => stat === 'hp')) return undefined;
  return { attack: toDv(ivs.atk), defense: toDv(ivs.def), speed: toDv(ivs.spe), special: toDv(special(ivs, 'ivs', 2)) };
}

function evsToStatExp(evs: Spread, unlisted: number): number[] {
  return [evs.hp, evs.atk, evs.def, evs.spe, special(evs, 'evs', 4)].map((ev) => toStatExp(ev ?? unlisted));
}
