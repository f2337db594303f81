import type { Dex, Item, Move, Species, Type } from '../data/dex.js';
import { type Gender, genderOf } from '../data/dvs.js';
import { MAX_MOVES, maxPp, type Member, type Team } from '../data/member.js';
import { allocateCells } from './cells.js';
import { encode } from './codec.js';
import { FORM_SIZE, type Layout, type Placed, PLACES } from './layout.js';

/** What never changes about a party member in battle, linked to the rules. */
export interface Profile {
  readonly member: Member;
  /** Its nickname, or its species' name. */
  readonly name: string;
  readonly species: Species;
  readonly firstType: Type;
  readonly secondType: Type;
  readonly level: number;
  readonly maxHp: number;
  readonly gender: Gender;
  readonly moves: readonly Move[];
  /** @internal Its form, laid out as the first cells of the active slot are. */
  readonly form: Int32Array;
}

/** A team made ready for battle. It is immutable, so battles share it. */
export interface Roster {
  readonly team: Team;
  readonly profiles: readonly Profile[];
  /** The party's cells at the start. */
  readonly cells: Int32Array;
}

function fill(cells: number[], dex: Dex, field: Placed, ...values: readonly unknown[]): void {
  values.forEach((value, entry) => (cells[field.offset + entry] = encode(field.name, field.type, value, 0, dex)));
}

const zeros = (length: number): number[] => Array.from({ length }, () => 0);

function pooled(values: readonly number[]): Int32Array {
  const cells = allocateCells(values.length);
  cells.set(values);
  return cells;
}

function profileOf(member: Member, dex: Dex): Profile {
  const species = dex.species.get(member.species);
  const moves = member.moves.map((name) => dex.move.get(name));
  const [maxHp, ...stats] = member.stats;
  const { active } = PLACES;
  const form = zeros(FORM_SIZE);
  fill(form, dex, active.species, species);
  const firstType = dex.type.get(species.types[0]!);
  const secondType = dex.type.get(species.types.at(-1)!);
  fill(form, dex, active.types, firstType, secondType);
  fill(form, dex, active.dvs, member.dvs);
  fill(form, dex, active.moves, ...moves.slice(0, MAX_MOVES));
  fill(form, dex, active.rawStats, ...stats);
  fill(form, dex, active.stats, ...stats);
  const gender = genderOf(species.genderByte, member.dvs);
  const name = member.nickname ?? species.name;
  return Object.freeze({
    member,
    name,
    species,
    firstType,
    secondType,
    level: member.level,
    maxHp: maxHp!,
    gender,
    moves,
    form: pooled(form),
  });
}

function startingCells({ member, maxHp, moves }: Profile, { dex, blockSize }: Layout): number[] {
  const item: Item | undefined = member.item === undefined ? undefined : dex.item.get(member.item);
  const cells = zeros(blockSize.pokemon);
  fill(cells, dex, PLACES.pokemon.hp, maxHp);
  fill(cells, dex, PLACES.pokemon.item, item);
  fill(cells, dex, PLACES.pokemon.pp, moves.map(({ pp }) => maxPp(pp, member.ppUps)));
  return cells;
}

export function rosterOf(team: Team, layout: Layout): Roster {
  const profiles = team.map((member) => profileOf(member, layout.dex));
  return { team, profiles, cells: Int32Array.from(profiles.flatMap((profile) => startingCells(profile, layout))) };
}
