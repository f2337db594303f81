import { type Ability, columnOf, type Item, type Move, type Species, type Type } from '../data/dex.js';
import { type Gender, genderOf } from '../data/dvs.js';
import { type Dvs, maxPp, type Member, NO_ABILITY, ppUpsOf } from '../data/member.js';
import { packBytes } from './bytes.js';
import { STATS } from './declarations.js';
import type { Layout } from './layout.js';

type Parts = Omit<Profile, 'with' | 'key' | 'moveNumber' | 'firstColumn' | 'secondColumn'>;

/**
 * A team member linked to the rules, flat and immutable, so that battles share it and a switch copies one reference.
 * A move that changes its user's species, types or moves puts a changed copy in the active slot, as its form.
 */
export class Profile {
  /** @internal */ readonly attack: number;
  /** @internal */ readonly defense: number;
  /** @internal */ readonly speed: number;
  /** @internal */ readonly spAttack: number;
  /** @internal */ readonly spDefense: number;
  readonly level: number;
  readonly maxHp: number;
  /** @internal The numbers of the moves in its first two slots. An array would lie apart in memory. */
  readonly lowMoves: number;
  /** @internal */ readonly highMoves: number;
  readonly firstType: Type;
  readonly secondType: Type;
  /** @internal Its types' places in the chart, with 0 for a second that it lacks. */ readonly firstColumn: number;
  /** @internal */ readonly secondColumn: number;
  /** @internal The PP that it starts with. */ readonly ppBytes: number;
  /** @internal The item that it starts with. */ readonly item: Item | undefined;
  readonly ability: Ability | undefined;
  readonly species: Species;
  /** @internal */ readonly dvs: Dvs;
  readonly moves: readonly Move[];
  readonly member: Member;
  /** Its nickname, or its species' name. */
  readonly name: string;
  readonly gender: Gender;
  /** What it came to the battle with. */
  readonly happiness: number;

  /** @internal */
  constructor(base: Parts, changes: Partial<Parts>) {
    this.attack = changes.attack ?? base.attack;
    this.defense = changes.defense ?? base.defense;
    this.speed = changes.speed ?? base.speed;
    this.spAttack = changes.spAttack ?? base.spAttack;
    this.spDefense = changes.spDefense ?? base.spDefense;
    this.level = changes.level ?? base.level;
    this.maxHp = changes.maxHp ?? base.maxHp;
    this.lowMoves = changes.lowMoves ?? base.lowMoves;
    this.highMoves = changes.highMoves ?? base.highMoves;
    this.firstType = changes.firstType ?? base.firstType;
    this.secondType = changes.secondType ?? base.secondType;
    this.firstColumn = columnOf(this.firstType);
    this.secondColumn = this.secondType === this.firstType ? 0 : columnOf(this.secondType);
    this.ppBytes = changes.ppBytes ?? base.ppBytes;
    this.item = 'item' in changes ? changes.item : base.item;
    this.ability = 'ability' in changes ? changes.ability : base.ability;
    this.species = changes.species ?? base.species;
    this.dvs = changes.dvs ?? base.dvs;
    this.moves = changes.moves ?? base.moves;
    this.member = changes.member ?? base.member;
    this.name = changes.name ?? base.name;
    this.gender = changes.gender ?? base.gender;
    this.happiness = changes.happiness ?? base.happiness;
    Object.freeze(this);
  }

  /** @internal */
  with(changes: Partial<Parts>): Profile {
    return new Profile(this, changes);
  }

  /** @internal 0 for an empty slot. It has no branch, since nothing can predict which move is chosen. */
  moveNumber(slot: number): number {
    const isHigh = (slot << 30) >> 31;
    return (((this.lowMoves & ~isHigh) | (this.highMoves & isHigh)) >> (slot << 4)) & 0xffff;
  }

  /** @internal The same for any two that play alike. */
  get key(): string {
    const rows = [this.species, this.firstType, this.secondType, this.ability].map((row) => row?.number);
    const { lowMoves, highMoves, level, maxHp, dvs } = this;
    const stats = [dvs.attack, dvs.defense, dvs.speed, dvs.special, ...STATS.map((stat) => this[stat])];
    return JSON.stringify([rows, [lowMoves, highMoves, level, maxHp, ...stats], this.member]);
  }
}

export function packMoves(moves: readonly (Move | undefined)[]): { lowMoves: number; highMoves: number } {
  const pair = (slot: number): number => (moves[slot]?.number ?? 0) | ((moves[slot + 1]?.number ?? 0) << 16);
  return { lowMoves: pair(0), highMoves: pair(2) };
}

export function profileOf(member: Member, { dex, maxHpOf }: Layout): Profile {
  const species = dex.species.get(member.species);
  const moves = member.moves.map((name) => dex.move.get(name));
  const [, attack = 1, defense = 1, speed = 1, spAttack = 1, spDefense = 1] = member.stats.map((stat) => stat | 0);
  // prettier-ignore
  return new Profile({
    attack, defense, speed, spAttack, spDefense, species, member,
    level: member.level | 0,
    maxHp: maxHpOf(member) | 0,
    firstType: dex.type.get(species.types[0]!),
    secondType: dex.type.get(species.types.at(-1)!),
    ...packMoves(moves),
    ppBytes: packBytes(moves.map((move, slot) => maxPp(move.pp, ppUpsOf(member, slot)))),
    item: member.item === undefined ? undefined : dex.item.get(member.item),
    ability: (member.ability ?? NO_ABILITY) === NO_ABILITY ? undefined : dex.ability.get(member.ability!),
    dvs: member.dvs,
    moves: Object.freeze(moves),
    name: member.nickname ?? species.name,
    gender: genderOf(species.genderByte, member.dvs),
    happiness: member.happiness | 0,
  }, {});
}
