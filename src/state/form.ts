import type { Move, Type } from '../data/dex.js';
import { hiddenPowerPower, hiddenPowerType } from '../data/dvs.js';
import { MAX_MOVES } from '../data/member.js';
import { checkInteger, decode, encode } from './codec.js';
import { type ACTIVE_FIELDS, MAX_STAGE, MAX_STAT, type Stat, STATS } from './declarations.js';
import { FORM_SIZE, type Layout, type Placed, PLACES } from './layout.js';
import { checkMoveSlot } from './pokemon.js';
import { FORM_ROW, type Roster } from './roster.js';
import { statIndex } from './stat-index.js';
import { viewOf } from './view.js';
import { HAS_CONDITIONS } from './waking.js';

const { types: TYPES, moves: MOVES, rawStats: RAW_STATS } = PLACES.active;
const { level: LEVEL, maxHp: MAX_HP, size: ROW_SIZE } = FORM_ROW;
const FIRST_TYPE = TYPES.offset;
const SECOND_TYPE = FIRST_TYPE + 1;
const FIRST_MOVE = MOVES.offset;
const RAW = RAW_STATS.offset;
const STORED = PLACES.active.stats.offset;
const STAGE = PLACES.active.stages.offset;

/** Where a stored stat lies in a form. */
export const cellOfStat = (stat: Stat): number => STORED + statIndex(stat);

const SPEED = cellOfStat('speed');

/**
 * The species, types, moves and stats that an active Pokémon fights with. The battle's array holds only how far each
 * cell is from the roster's, so a switch copies nothing, and clears a change as it does a condition.
 */
export abstract class Form extends viewOf<typeof ACTIVE_FIELDS>(PLACES.active) {
  /** The roster's forms, and where the row of the Pokémon in the slot starts. */
  private forms: Int32Array;
  private row = 0;
  // Caches of the array. A property is several times quicker to read than a cell.
  private type1: Type;
  private type2: Type;

  /** @internal */
  constructor(cells: Int32Array, base: number, block: Int32Array, layout: Layout, { forms }: Roster) {
    super(cells, base, block, layout);
    this.forms = forms;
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
    return this.type1.name === name || this.type2.name === name;
  }

  setTypes(first: Type, second: Type = first): void {
    this.write(TYPES, first, 0);
    this.write(TYPES, second, 1);
    this.type1 = first;
    this.type2 = second;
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
    return this.formCell(FIRST_MOVE + slot);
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
    return this.formCell(cellOfStat(stat));
  }

  /** The stored stat that a move of this type attacks with: Attack or Sp. Atk. */
  attackingStat(type: Type): number {
    return this.formCell(type.attackCell);
  }

  defendingStat(type: Type): number {
    return this.formCell(type.defenseCell);
  }

  /** @internal */
  get storedSpeed(): number {
    return this.formCell(SPEED);
  }

  setStat(stat: Stat, value: number): void {
    this.storeFormCell(cellOfStat(stat), checkInteger(stat, value, 1, MAX_STAT));
  }

  rawStat(stat: Stat): number {
    return this.formCell(RAW + statIndex(stat));
  }

  setRawStat(stat: Stat, value: number): void {
    this.write(RAW_STATS, value, statIndex(stat));
  }

  /** @internal Sets each stored stat to its raw value times the multiplier, in hundredths, of its stage. */
  scaleByStages(multipliers: readonly number[]): void {
    for (let stat = 0; stat < STATS.length; stat++) {
      const scaled = ((this.formCell(RAW + stat) * multipliers[this.block[STAGE + stat]! + MAX_STAGE]!) / 100) | 0;
      this.storeFormCell(STORED + stat, scaled < 1 ? 1 : scaled > MAX_STAT ? MAX_STAT : scaled);
    }
  }

  /** @internal */
  override read(field: Placed, entry = 0): unknown {
    if (field.offset >= FORM_SIZE) return super.read(field, entry);
    return decode(field.type, this.formCell(field.offset + entry), this.dex);
  }

  /** @internal */
  override write(field: Placed, value: unknown, entry = 0): void {
    if (field.offset >= FORM_SIZE) return super.write(field, value, entry);
    this.storeFormCell(field.offset + entry, encode(field.name, field.type, value, 0, this.dex));
  }

  private formCell(offset: number): number {
    return this.forms[this.row + offset]! + this.block[offset]!;
  }

  private storeFormCell(offset: number, cell: number): void {
    if ((this.block[offset] = cell - this.forms[this.row + offset]!) !== 0) this.wake(HAS_CONDITIONS);
  }

  /** @internal Turns to the row of a party member. */
  turnToRow(slot: number): void {
    this.row = slot * ROW_SIZE;
  }

  /** @internal Takes the form of a party member that has just come in, and so is unchanged. */
  protected takeForm(slot: number): void {
    const { forms, layout } = this;
    this.turnToRow(slot);
    this.type1 = layout.types[forms[this.row + FIRST_TYPE]!]!;
    this.type2 = layout.types[forms[this.row + SECOND_TYPE]!]!;
  }

  /** @internal Rebuilds the caches from the array. */
  protected followForm(slot: number): void {
    this.turnToRow(slot);
    this.type1 = this.read(TYPES, 0) as Type;
    this.type2 = this.read(TYPES, 1) as Type;
  }

  /** @internal Takes the caches of the same slot in a battle whose array has been copied. */
  protected copyForm(other: Form): void {
    this.forms = other.forms;
    this.row = other.row;
    this.type1 = other.type1;
    this.type2 = other.type2;
  }
}
