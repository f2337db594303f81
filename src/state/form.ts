import type { Move, Type } from '../data/dex.js';
import { hiddenPowerPower, hiddenPowerType } from '../data/dvs.js';
import { MAX_MOVES } from '../data/member.js';
import { checkInteger, decode } from './codec.js';
import { type ACTIVE_FIELDS, MAX_STAGE, MAX_STAT, type Stat, STATS } from './declarations.js';
import { FORM_SIZE, type Layout, type Placed, PLACES } from './layout.js';
import { checkMoveSlot } from './pokemon.js';
import type { Profile } from './roster.js';
import { statIndex } from './stat-index.js';
import { viewOf } from './view.js';
import { HAS_CONDITIONS } from './waking.js';

const { types: TYPES, moves: MOVES, rawStats: RAW_STATS } = PLACES.active;
const SPECIES = PLACES.active.species.offset;
const FIRST_MOVE = MOVES.offset;
const RAW = RAW_STATS.offset;
const STORED = PLACES.active.stats.offset;
const STAGE = PLACES.active.stages.offset;
const ATTACK = STORED + statIndex('attack');
const DEFENSE = STORED + statIndex('defense');
const SPEED = STORED + statIndex('speed');

/**
 * The species, types, moves and stats that an active Pokémon fights with. Most leave the field with the ones that
 * they came in with, so these are read from the profile, and copied into the battle's array only to be changed.
 */
export abstract class Form extends viewOf<typeof ACTIVE_FIELDS>(PLACES.active) {
  // Caches of the array. A property is several times quicker to read than a cell.
  profile: Profile;
  /** @internal The profile's cells, or the slot's own block once they have been copied there. */
  form: Int32Array;
  private type1: Type;
  private type2: Type;

  /** @internal */
  constructor(cells: Int32Array, base: number, block: Int32Array, layout: Layout, profile: Profile) {
    super(cells, base, block, layout);
    this.profile = profile;
    this.form = profile.form;
    this.type1 = profile.firstType;
    this.type2 = profile.secondType;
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
    return this.form[FIRST_MOVE + slot]!;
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
    return this.form[STORED + statIndex(stat)]!;
  }

  /** The stored stat that a move of this type attacks with: Attack or Sp. Atk. */
  attackingStat(type: Type): number {
    return this.form[ATTACK + type.statShift]!;
  }

  defendingStat(type: Type): number {
    return this.form[DEFENSE + type.statShift]!;
  }

  /** @internal */
  get storedSpeed(): number {
    return this.form[SPEED]!;
  }

  setStat(stat: Stat, value: number): void {
    this.ownForm()[STORED + statIndex(stat)] = checkInteger(stat, value, 1, MAX_STAT);
  }

  rawStat(stat: Stat): number {
    return this.form[RAW + statIndex(stat)]!;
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
  override read({ type, offset }: Placed, entry = 0): unknown {
    return decode(type, (offset < FORM_SIZE ? this.form : this.block)[offset + entry]!, this.dex);
  }

  /** @internal */
  override write(field: Placed, value: unknown, entry = 0): void {
    if (field.offset < FORM_SIZE) this.ownForm();
    super.write(field, value, entry);
  }

  /** The slot's block, with the form in it. A switch clears it as it does a condition. */
  private ownForm(): Int32Array {
    const { block, form } = this;
    if (form === block) return block;
    block.set(form);
    this.wake(HAS_CONDITIONS);
    return (this.form = block);
  }

  /** @internal For a slot whose block holds no form. */
  protected takeProfile(profile: Profile): void {
    this.profile = profile;
    this.form = profile.form;
    this.type1 = profile.firstType;
    this.type2 = profile.secondType;
  }

  /** @internal Rebuilds the caches from the array. */
  protected followForm(profile: Profile): void {
    this.takeProfile(profile);
    if (this.block[SPECIES] === 0) return;
    this.form = this.block;
    this.type1 = this.read(TYPES, 0) as Type;
    this.type2 = this.read(TYPES, 1) as Type;
  }

  /** @internal Takes the caches of the same slot in a battle whose array has been copied. */
  protected copyForm(other: Form): void {
    this.profile = other.profile;
    this.form = other.form === other.block ? this.block : other.form;
    this.type1 = other.type1;
    this.type2 = other.type2;
  }
}
