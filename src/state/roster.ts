import type { Dex, Item, Move, Species } from '../data/dex.js';
import { type Gender, genderOf } from '../data/dvs.js';
import { maxPp, type Member, type Team } from '../data/member.js';
import { encode } from './codec.js';
import { FORM_SIZE, type Layout, type Placed, PLACES } from './layout.js';

/** What never changes about a party member in battle, linked to the rules. */
export interface Profile {
  readonly member: Member;
  /** Its nickname, or its species' name. */
  readonly name: string;
  readonly species: Species;
  readonly level: number;
  readonly maxHp: number;
  readonly gender: Gender;
  readonly moves: readonly Move[];
}

/** A team made ready for battle. It is immutable, so battles share it. */
export interface Roster {
  readonly team: Team;
  readonly profiles: readonly Profile[];
  /** The party's cells at the start. */
  readonly cells: Int32Array;
  /** A row for each member, so that all that a turn reads of a team lies together in memory. */
  readonly forms: Int32Array;
}

/** A row is a form, laid out as the first cells of an active slot are, and then these. */
export const FORM_ROW = { level: FORM_SIZE, maxHp: FORM_SIZE + 1, size: FORM_SIZE + 2 };

function fill(cells: number[], dex: Dex, field: Placed, ...values: readonly unknown[]): void {
  values.forEach((value, entry) => (cells[field.offset + entry] = encode(field.name, field.type, value, 0, dex)));
}

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

function profileOf(member: Member, dex: Dex): Profile {
  const species = dex.species.get(member.species);
  return Object.freeze({
    member,
    name: member.nickname ?? species.name,
    species,
    level: member.level,
    maxHp: member.stats[0]!,
    gender: genderOf(species.genderByte, member.dvs),
    moves: member.moves.map((name) => dex.move.get(name)),
  });
}

function formRow({ member, species, moves, level, maxHp }: Profile, dex: Dex): number[] {
  const { active } = PLACES;
  const stats = member.stats.slice(1);
  const row = [...zeros(FORM_SIZE), level, maxHp];
  fill(row, dex, active.species, species);
  fill(row, dex, active.types, dex.type.get(species.types[0]!), dex.type.get(species.types.at(-1)!));
  fill(row, dex, active.dvs, member.dvs);
  fill(row, dex, active.moves, ...moves);
  fill(row, dex, active.rawStats, ...stats);
  fill(row, dex, active.stats, ...stats);
  return row;
}

function startingCells({ member, maxHp, moves }: Profile, { dex, blockSize }: Layout): number[] {
  const item: Item | undefined = member.item === undefined ? undefined : dex.item.get(member.item);
  const pp = moves.map((move) => maxPp(move.pp, member.ppUps));
  const cells = zeros(blockSize.pokemon);
  fill(cells, dex, PLACES.pokemon.hp, maxHp);
  fill(cells, dex, PLACES.pokemon.item, item);
  fill(cells, dex, PLACES.pokemon.pp, pp);
  return cells;
}

export function rosterOf(team: Team, layout: Layout): Roster {
  const profiles = team.map((member) => profileOf(member, layout.dex));
  return {
    team,
    profiles,
    cells: Int32Array.from(profiles.flatMap((profile) => startingCells(profile, layout))),
    forms: Int32Array.from(profiles.flatMap((profile) => formRow(profile, layout.dex))),
  };
}
