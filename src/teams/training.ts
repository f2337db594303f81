import { hpDv } from '../data/dvs.js';
import { isRecord, isSameJson } from '../data/json.js';
import { type Dvs, MAX_DV, MAX_STAT_EXP } from '../data/member.js';
import { checkDvs, checkStatExp } from './build.js';
import { checkInteger, checkRecord } from './checks.js';
import { type DraftMember, SHOWDOWN_STATS, type Spread } from './draft.js';
import { FieldError } from './errors.js';
import { MAX_EV, toEv, toStatExp } from './stats.js';

const MAX_IV = 31;
const USUAL_EV = 252;
const LABELS = { ivs: 'IV', evs: 'EV', dvs: 'DV', statExp: 'stat experience' };

type Unit = keyof typeof LABELS;

/** Some DVs, with the HP DV that was stated beside them. */
interface StatedDvs {
  readonly dvs?: Dvs;
  readonly hp?: number;
}

/** What a file says of a Pokémon's DVs and stat experience, in the cartridge's units. */
export interface Training extends StatedDvs {
  readonly statExp?: readonly number[];
  /** It gave none of them in those units itself, so Showdown's adjustments apply. */
  readonly isShowdowns: boolean;
  /** What its IVs would be, were they DVs under the wrong label. */
  readonly ivsAsDvs?: StatedDvs;
}

/** PKHeX puts stat experience on the EVs line, and DVs on the IVs line. A slip among true EVs is not taken for that. */
export function hasStatExpAsEvs({ stated: { evs } }: DraftMember): boolean {
  const values = isRecord(evs) ? (Object.values(evs) as number[]) : [];
  return !values.includes(USUAL_EV) && values.some((value) => value > (values.length >= 5 ? MAX_EV : 999));
}

/** `isBesideStatExp` if another of its team has stat experience as EVs. */
export function readTraining(draft: DraftMember, isBesideStatExp: boolean): Training {
  const { stated } = draft;
  const isMislabelled = hasStatExpAsEvs(draft);
  const ivs = checkSpread(stated.ivs, 'ivs', isMislabelled ? MAX_DV : MAX_IV);
  const evs = checkSpread(stated.evs, 'evs', isMislabelled ? MAX_STAT_EXP : MAX_EV);
  const dvLine = stated.dvs === undefined ? undefined : readDvs(stated.dvs);
  const statExpLine = stated.statExp === undefined ? undefined : readStatExp(stated.statExp);

  const couldBeDvs = Object.keys(ivs).length > 0 && Object.values(ivs).every((iv) => iv <= MAX_DV);
  if (isBesideStatExp && couldBeDvs && !isMislabelled && !dvLine)
    throw new FieldError('ivs', 'its IVs may be DVs, as others in its team are. Use "DVs:" and "Stat Exp:" lines.');
  const fromIvs = isMislabelled ? toDvs(ivs, 'ivs', 1) : ivsToDvs(ivs);
  if (dvLine && fromIvs.dvs && !isSameJson(dvLine.dvs, fromIvs.dvs))
    throw new FieldError('dvs', 'its IVs and its DVs disagree. Keep one.');

  const fromEvs = isMislabelled ? toList(evs, 'evs', 0, 1) : toList(evs, 'evs', draft.unlistedEv, 4).map(toStatExp);
  const hasEvs = stated.evs !== undefined;
  if (hasEvs && statExpLine?.some((value, index) => toEv(value) >> 2 !== toEv(fromEvs[index]!) >> 2))
    throw new FieldError('evs', 'its EVs and its stat experience disagree. Keep one.');
  return {
    dvs: dvLine?.dvs ?? fromIvs.dvs,
    hp: dvLine?.hp ?? fromIvs.hp,
    statExp: statExpLine ?? (hasEvs ? fromEvs : undefined),
    isShowdowns: !dvLine && !statExpLine && !isMislabelled,
    ivsAsDvs: couldBeDvs && !isMislabelled && !dvLine ? toDvs(ivs, 'ivs', 1, Infinity) : undefined,
  };
}

export function fitsAsDvs({ dvs, hp }: StatedDvs, fits: (dvs: Dvs) => boolean): boolean {
  return dvs !== undefined && (hp === undefined || hp === hpDv(dvs)) && fits(dvs);
}

/** As JSON has them, or as a paste's line does. */
function readDvs(stated: unknown): StatedDvs {
  const isLine = isRecord(stated) && SHOWDOWN_STATS.some((stat) => stat in stated);
  return isLine ? toDvs(checkSpread(stated, 'dvs', MAX_DV), 'dvs', 1) : { dvs: checkDvs(stated) };
}

function readStatExp(stated: unknown): readonly number[] {
  if (!isRecord(stated)) return checkStatExp(stated);
  return toList(checkSpread(stated, 'statExp', MAX_STAT_EXP), 'statExp', 0, 1);
}

function checkSpread(candidate: unknown, unit: Unit, max: number): Spread {
  const spread = checkRecord(candidate ?? {}, SHOWDOWN_STATS, unit);
  for (const [stat, value] of Object.entries(spread)) checkInteger(value, 0, max, unit, `the ${stat} ${LABELS[unit]}`);
  return spread;
}

/** Either of SpA and SpD stands for Special. Where both are given they must agree, once divided by `step`. */
function special({ spa, spd }: Spread, unit: Unit, step: number): number | undefined {
  if (spa !== undefined && spd !== undefined && Math.floor(spa / step) !== Math.floor(spd / step)) {
    throw new FieldError(unit, `SpA is ${spa} and SpD is ${spd}, but they share one Special value. Make them equal.`);
  }
  return spa ?? spd;
}

/** Showdown cannot tell IVs that are all 31 from none at all. */
function ivsToDvs(ivs: Spread): StatedDvs {
  return Object.values(ivs).every((iv) => iv === MAX_IV) ? {} : toDvs(ivs, 'ivs', 2);
}

/** The HP DV alone fixes no other: it only narrows the choice. */
function toDvs(spread: Spread, unit: Unit, perDv: number, step = perDv): StatedDvs {
  const dv = (value: number | undefined): number => (value === undefined ? MAX_DV : Math.floor(value / perDv));
  const hp = spread.hp === undefined ? undefined : dv(spread.hp);
  if (Object.keys(spread).every((stat) => stat === 'hp')) return { hp };
  const { atk, def, spe } = spread;
  return { hp, dvs: { attack: dv(atk), defense: dv(def), speed: dv(spe), special: dv(special(spread, unit, step)) } };
}

function toList(spread: Spread, unit: Unit, unlisted: number, step: number): number[] {
  return [spread.hp, spread.atk, spread.def, spread.spe, special(spread, unit, step)].map((value) => value ?? unlisted);
}
