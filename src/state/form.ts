import type { Move, Type } from '../data/dex.js';
import { hiddenPowerPower, hiddenPowerType } from '../data/dvs.js';
import { MAX_MOVES } from '../data/member.js';
import { checkInteger, decode } from './codec.js';
import { type ACTIVE_FIELDS, MAX_STAGE, MAX_STAT, type Stat, STATS } from './declarations.js';
import { FORM_SIZE, type Layout, type Placed, PLACES } from './layout.js';
import { checkMoveSlot } from './pokemon.js';
import { FORM_ROW, type Roster } from './roster.js';
import { statIndex } from './stat-index.js';
import { viewOf } from './view.js';
import { HAS_CONDITIONS } from './waking.js';

/** Where a stored stat lies in a form. */
export const cellOfStat = (stat: Stat): number => PLACES.active.stats.offset + statIndex(stat);

const { types: TYPES, moves: MOVES, rawStats: RAW_STATS } = PLACES.active;
const SPECIES = PLACES.active.species.offset;
const { level: LEVEL, maxHp: MAX_HP, size: ROW_SIZE } = FORM_ROW;
const FIRST_TYPE = TYPES.offset;
const SECOND_TYPE = FIRST_TYPE + 1;
const FIRST_MOVE = MOVES.offset;
const RAW = RAW_STATS.offset;
const STORED = PLACES.active.stats.offset;
const STAGE = PLACES.active.stages.offset;
const SPEED = cellOfStat('speed');

/**
 * The species, types, moves and stats that an active Pokémon fights with. Most leave the field with the ones that
 * they came in with, so these are read from the roster, and copied into the battle's array only to be changed.
 */
export abstract class Form extends viewOf<typeof ACTIVE_FIELDS>(PLACES.active) {
  /** The roster's forms, and where the row of the Pokémon in the slot starts. */
  private forms: Int32Array;
  private row = 0;
  /** Where its form is read from: that row, or the slot's own block once it has been copied there. */
  private source: Int32Array;
  private start = 0;
  // Caches of the form. A property is several times quicker to read than a cell.
  private type1: Type;
  private type2: Type;

  /** @internal */
  constructor(cells: Int32Array, base: number, block: Int32Array, layout: Layout, { forms }: Roster) {
    super(cells, base, block, layout);
    this.forms = this.source = forms;
    this.type1 = this.type2 = layout.dex.struggle.type;
  }

  get level(): number {
    return this.forms[this.row + LEVEL]!;
  }

  get maxHp(): number {
    return this.forms[this.row + MAX_HP]!;
  }

  get firstType(): Type {
    return this.type1;
  }

  /** The same as `firstType` when it has only one. */
  get secondType(): Type {
    return this.type2;
  }

  hasType(name: string): boolean {
    return this.firstType.name === name || this.secondType.name === name;
  }

  setTypes(first: Type, second: Type = first): void {
    this.write(TYPES, first, 0);
    this.write(TYPES, second, 1);
    this.cacheTypes(this.source, this.start);
  }

  /** The type and power that its DVs give Hidden Power. */
  get hiddenPower(): { type: Type; power: number } {
    const { dvs } = this;
    return { type: this.dex.type.get(hiddenPowerType(dvs)), power: hiddenPowerPower(dvs) };
  }

  move(slot: number): Move | undefined {
    return this.layout.moves[this.moveNumber(checkMoveSlot(slot))];
  }

  /** @internal */
  moveNumber(slot: number): number {
    return this.source[this.start + FIRST_MOVE + slot]!;
  }

  /** The move that the Pokémon itself has in a slot, whatever Transform or Mimic has lent it. */
  ownMove(slot: number): Move | undefined {
    return this.layout.moves[this.forms[this.row + FIRST_MOVE + checkMoveSlot(slot)]!];
  }

  setMove(slot: number, move: Move | undefined): void {
    this.write(MOVES, move, checkMoveSlot(slot));
  }

  /** The first slot that holds `move`, or -1. */
  slotOf(move: Move): number {
    for (let slot = 0; slot < MAX_MOVES; slot++) if (this.moveNumber(slot) === move.number) return slot;
    return -1;
  }

  /** As the game stores it. `turn.statOf` adds what items and conditions do to it. */
  stat(stat: Stat): number {
    return this.source[this.start + STORED + statIndex(stat)]!;
  }

  /** The stored stat that a move of this type attacks with: Attack or Sp. Atk. */
  attackingStat(type: Type): number {
    return this.source[this.start + type.attackCell]!;
  }

  defendingStat(type: Type): number {
    return this.source[this.start + type.defenseCell]!;
  }

  /** @internal */
  get storedSpeed(): number {
    return this.source[this.start + SPEED]!;
  }

  setStat(stat: Stat, value: number): void {
    this.ownForm()[STORED + statIndex(stat)] = checkInteger(stat, value, 1, MAX_STAT);
  }

  rawStat(stat: Stat): number {
    return this.source[this.start + RAW + statIndex(stat)]!;
  }

  setRawStat(stat: Stat, value: number): void {
    this.write(RAW_STATS, value, statIndex(stat));
  }

  /** @internal Sets each stored stat to its raw value times the multiplier, in hundredths, of its stage. */
  scaleByStages(multipliers: readonly number[]): void {
    const block = this.ownForm();
    for (let stat = 0; stat < STATS.length; stat++) {
      const scaled = ((block[RAW + stat]! * multipliers[block[STAGE + stat]! + MAX_STAGE]!) / 100) | 0;
      block[STORED + stat] = scaled < 1 ? 1 : scaled > MAX_STAT ? MAX_STAT : scaled;
    }
  }

  /** @internal */
  override read(field: Placed, entry = 0): unknown {
    if (field.offset >= FORM_SIZE) return super.read(field, entry);
    return decode(field.type, this.source[this.start + field.offset + entry]!, this.dex);
  }

  /** @internal */
  override write(field: Placed, value: unknown, entry = 0): void {
    if (field.offset < FORM_SIZE) this.ownForm();
    super.write(field, value, entry);
  }

  /** The slot's block, with the form in it. A switch clears it as it does a condition. */
  private ownForm(): Int32Array {
    const { block, forms, row } = this;
    if (this.source === block) return block;
    for (let at = 0; at < FORM_SIZE; at++) block[at] = forms[row + at]!;
    this.wake(HAS_CONDITIONS);
    this.start = 0;
    return (this.source = block);
  }

  /** @internal For a slot whose block holds no form. */
  protected takeForm(slot: number): void {
    this.start = this.row = slot * ROW_SIZE;
    this.source = this.forms;
    this.cacheTypes(this.forms, this.row);
  }

  /** @internal Finds the form of a slot whose block has been written directly. */
  protected followForm({ forms }: Roster, slot: number): void {
    const isOwn = this.block[SPECIES] !== 0;
    this.forms = forms;
    this.row = slot * ROW_SIZE;
    this.source = isOwn ? this.block : forms;
    this.start = isOwn ? 0 : this.row;
    this.cacheTypes(this.source, this.start);
  }

  private cacheTypes(source: Int32Array, start: number): void {
    const { types } = this.layout;
    this.type1 = types[source[start + FIRST_TYPE]!]!;
    this.type2 = types[source[start + SECOND_TYPE]!]!;
  }
}
