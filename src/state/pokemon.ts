import { MAX_MOVES } from '../data/member.js';
import { byteAt, withByte } from './bytes.js';
import { blockOf } from './cells.js';
import { checkInteger } from './codec.js';
import { MAX_DAMAGE, type POKEMON_FIELDS } from './declarations.js';
import { type Layout, PLACES } from './layout.js';
import type { Profile } from './roster.js';
import type { Side } from './side.js';
import { viewOf } from './view.js';
import type { WakeTable } from './waking.js';

const HP = PLACES.pokemon.hp.offset;
const STATUS = PLACES.pokemon.status.offset;
const SLEEP_TURNS = PLACES.pokemon.sleepTurns.offset;
const PP = PLACES.pokemon.pp.offset;

export const checkMoveSlot = (slot: number): number =>
  (slot & (MAX_MOVES - 1)) === slot ? slot : checkInteger('A move slot', slot, 0, MAX_MOVES - 1);

/** One party member: what stays with it when it leaves the field. */
export class Pokemon extends viewOf<typeof POKEMON_FIELDS>(PLACES.pokemon) {
  readonly side: Side;
  /** Its place in the party, from 0. */
  readonly slot: number;

  /** @internal */
  constructor(cells: Int32Array, layout: Layout, side: Side, slot: number) {
    const base = layout.pokemonBase(side.index, slot);
    super(cells, base, blockOf(cells, base, layout.blockSize.pokemon), layout);
    this.side = side;
    this.slot = slot;
  }

  get profile(): Profile {
    return this.side.roster.profiles[this.slot]!;
  }

  get hp(): number {
    return this.block[HP]!;
  }

  set hp(hp: number) {
    this.block[HP] = checkHp(hp, this.profile.maxHp);
    this.side.noteHp(this.slot, hp);
  }

  pp(slot: number): number {
    return byteAt(this.block[PP]!, checkMoveSlot(slot));
  }

  setPp(slot: number, pp: number): void {
    this.block[PP] = withByte(this.block[PP]!, checkMoveSlot(slot), checkPp(pp));
  }

  /** @internal */
  clearStatus(): void {
    this.block[STATUS] = this.block[SLEEP_TURNS] = 0;
  }

  /** @internal */
  get wakes(): WakeTable {
    return this.layout.wakes.pokemon;
  }

  /** @internal */
  wake(points: number): void {
    this.side.active.awake |= points;
  }
}

export const checkPp = (pp: number): number => ((pp & 0xff) === pp ? pp : checkInteger('pp', pp, 0, 0xff));

export const checkHp = (hp: number, maxHp: number): number =>
  (hp & MAX_DAMAGE) === hp && hp <= maxHp ? hp : checkInteger('hp', hp, 0, maxHp);
