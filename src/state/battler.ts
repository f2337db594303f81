import type { Item, Move, Type } from '../data/dex.js';
import { hiddenPowerPower, hiddenPowerType } from '../data/dvs.js';
import { MAX_MOVES } from '../data/member.js';
import { blockOf } from './cells.js';
import { checkInteger } from './codec.js';
import { type ACTIVE_FIELDS, MAX_STAGE, MAX_STAT, type Stage, type Stat, STATS, type Status } from './declarations.js';
import { byValue, type Layout, PASSED_END, PASSED_START, UNPASSED_START, PLACES, type WakeTable } from './layout.js';
import { checkHp, checkMoveSlot, checkPp, type Pokemon } from './pokemon.js';
import type { Profile } from './roster.js';
import type { Side } from './side.js';
import { stageIndex, statIndex } from './stat-index.js';
import { viewOf } from './view.js';

const { slot: SLOT, types: TYPES, moves: MOVES, pp: PP, stats: STORED, rawStats: RAW, stages: STAGE } = PLACES.active;
const [ATTACK, DEFENSE, SPEED, SP_ATTACK, SP_DEFENSE] = STATS.map((_, index) => STORED.offset + index) as number[] as [
  number,
  number,
  number,
  number,
  number,
];
const SELECTED_SLOT = PLACES.active.selectedSlot.offset;
const SELECTED_MOVE = PLACES.active.selectedMove.offset;
const CALLED_MOVE = PLACES.active.calledMove.offset;
const LAST_MOVE = PLACES.active.lastMove.offset;
const LAST_SEEN_MOVE = PLACES.active.lastSeenMove.offset;
const NO_UNPASSED = new Int32Array(PASSED_START - UNPASSED_START);
const NO_CONDITIONS = new Int32Array(PASSED_END - UNPASSED_START);
const PARTY_HP = PLACES.pokemon.hp.offset;
const PARTY_SEEN = PLACES.pokemon.seen.offset;
const PARTY_PP = PLACES.pokemon.pp.offset;
const PARTY_STATUS = PLACES.pokemon.status.offset;
const PARTY_ITEM = PLACES.pokemon.item.offset;

/** Not a hook point: set while the slot may hold a condition that a switch has to clear. */
export const HAS_CONDITIONS = 1 << 29;
/** Likewise, while one of them may limit a side's choices. */
export const HAS_RESTRAINTS = 1 << 28;
export const ALL_POINTS = HAS_RESTRAINTS - 1;

/** One bit for each count above zero. The sign of its negation says so with no branch for the processor to guess. */
function maskOfPositive(a: number, b: number, c: number, d: number): number {
  return ((0 - a) >>> 31) | (((0 - b) >>> 31) << 1) | (((0 - c) >>> 31) << 2) | (((0 - d) >>> 31) << 3);
}

/** A side's active slot, and through it the Pokémon that stands there now. */
export class Battler extends viewOf<typeof ACTIVE_FIELDS>(PLACES.active) {
  readonly side: Side;
  /** The other side's active slot. */
  foe!: Battler;

  // Caches of the array, which `follow` rebuilds. A property is several times quicker to read than a cell.
  /** The party member in the slot. */
  pokemon: Pokemon;
  profile: Profile;
  private type1: Type;
  private type2: Type;
  /** @internal One bit for each slot that has a move with PP. */
  slotsWithPp = 0;
  /** @internal */ currentHp = 0;
  /** @internal One bit for each hook point that may have a hook for it. Too many bits are harmless. */
  awake: number;

  /** @internal */
  constructor(side: Side, base: number, lead: Pokemon, profile: Profile, layout: Layout) {
    super(lead.cells, base, blockOf(lead.cells, base, layout.blockSize.active), layout);
    this.side = side;
    this.pokemon = lead;
    this.profile = profile;
    this.type1 = profile.firstType;
    this.type2 = profile.secondType;
    this.awake = layout.alwaysAwake;
  }

  get name(): string {
    return this.profile.name;
  }

  get level(): number {
    return this.profile.level;
  }

  get maxHp(): number {
    return this.profile.maxHp;
  }

  get hp(): number {
    return this.currentHp;
  }

  set hp(hp: number) {
    const { pokemon } = this;
    const before = this.currentHp;
    this.currentHp = pokemon.block[PARTY_HP] = checkHp(hp, this.profile.maxHp);
    if (hp === 0 || before === 0) this.side.noteHp(pokemon.slot, hp);
  }

  /** Change it with `turn.setStatus` and `turn.cureStatus`. */
  get status(): Status {
    return this.pokemon.status;
  }

  get item(): Item | undefined {
    return this.pokemon.item;
  }

  set item(item: Item | undefined) {
    this.pokemon.item = item;
  }

  /** A share of its maximum HP as the game takes one: rounded down, but at least 1. */
  fraction(divisor: number): number {
    return Math.max(1, (this.maxHp / divisor) | 0);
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
    this.type1 = first;
    this.type2 = second;
  }

  /** The type and power that its DVs give Hidden Power. */
  get hiddenPower(): { type: Type; power: number } {
    const { dvs } = this;
    return { type: this.dex.type.get(hiddenPowerType(dvs)), power: hiddenPowerPower(dvs) };
  }

  move(slot: number): Move | undefined {
    return this.layout.moves[this.block[MOVES.offset + checkMoveSlot(slot)]!];
  }

  setMove(slot: number, move: Move | undefined): void {
    this.write(MOVES, move, checkMoveSlot(slot));
  }

  /** The first slot that holds `move`, or -1. */
  slotOf(move: Move): number {
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      if (this.block[MOVES.offset + slot] === move.number) return slot;
    }
    return -1;
  }

  pp(slot: number): number {
    return this.block[PP.offset + checkMoveSlot(slot)]!;
  }

  /** Sets the PP that it has while in the slot. `pokemon.setPp` sets what it keeps. */
  setPp(slot: number, pp: number): void {
    this.block[PP.offset + checkMoveSlot(slot)] = checkPp(pp);
    this.slotsWithPp = pp > 0 ? this.slotsWithPp | (1 << slot) : this.slotsWithPp & ~(1 << slot);
  }

  /** Makes the selected move the last that it used, for Encore and for the foe's Counter, Disable and the like. */
  rememberSelectedMove(): void {
    const { block } = this;
    block[LAST_MOVE] = block[LAST_SEEN_MOVE] = block[SELECTED_MOVE]!;
  }

  /** @internal Selects the move in a slot, and returns it. */
  select(slot: number): Move {
    const { block } = this;
    const number = block[MOVES.offset + slot]!;
    block[SELECTED_SLOT] = slot;
    block[SELECTED_MOVE] = number;
    block[CALLED_MOVE] = 0;
    return this.layout.moves[number]!;
  }

  /** As the game stores it. `turn.statOf` adds what items and conditions do to it. */
  stat(stat: Stat): number {
    return this.block[STORED.offset + statIndex(stat)]!;
  }

  /** The stored Attack, or with `special` Sp. Atk. */
  attackingStat(special: boolean): number {
    return this.block[special ? SP_ATTACK : ATTACK]!;
  }

  defendingStat(special: boolean): number {
    return this.block[special ? SP_DEFENSE : DEFENSE]!;
  }

  /** @internal */
  get storedSpeed(): number {
    return this.block[SPEED]!;
  }

  setStat(stat: Stat, value: number): void {
    this.block[STORED.offset + statIndex(stat)] = checkInteger(stat, value, 1, MAX_STAT);
  }

  rawStat(stat: Stat): number {
    return this.block[RAW.offset + statIndex(stat)]!;
  }

  setRawStat(stat: Stat, value: number): void {
    this.write(RAW, value, statIndex(stat));
  }

  stage(stage: Stage): number {
    return this.block[STAGE.offset + stageIndex(stage)]!;
  }

  /** @internal Sets each stored stat to its raw value times the multiplier, in hundredths, of its stage. */
  scaleByStages(multipliers: readonly number[]): void {
    const { block } = this;
    for (let stat = 0; stat < STATS.length; stat++) {
      const scaled = ((block[RAW.offset + stat]! * multipliers[block[STAGE.offset + stat]! + MAX_STAGE]!) / 100) | 0;
      block[STORED.offset + stat] = Math.min(MAX_STAT, Math.max(1, scaled));
    }
  }

  /** @internal Rules use `turn.setStage`, which also reports it. */
  storeStage(stage: Stage, value: number): void {
    this.store(STAGE, checkInteger(stage, value, -MAX_STAGE, MAX_STAGE), stageIndex(stage));
  }

  /** False when it surely has no stage changes and none of the conditions that a switch clears. */
  get mayHaveConditions(): boolean {
    return (this.awake & HAS_CONDITIONS) !== 0;
  }

  /** @internal Puts a party member in the slot, and clears what the last one does not hand on. */
  enter(slot: number, passing: boolean): void {
    const { block, side } = this;
    const party = (this.pokemon = side.member(slot)).block;
    const { form, firstType, secondType } = (this.profile = side.roster.profiles[slot]!);
    this.type1 = firstType;
    this.type2 = secondType;
    block.set(form);
    block[SELECTED_SLOT] = block[LAST_MOVE] = block[LAST_SEEN_MOVE] = 0;
    block[SLOT.offset] = slot;
    this.currentHp = party[PARTY_HP]!;
    this.slotsWithPp = maskOfPositive(
      (block[PP.offset] = party[PARTY_PP]!),
      (block[PP.offset + 1] = party[PARTY_PP + 1]!),
      (block[PP.offset + 2] = party[PARTY_PP + 2]!),
      (block[PP.offset + 3] = party[PARTY_PP + 3]!),
    );
    party[PARTY_SEEN] = 1;
    this.foe.block[LAST_SEEN_MOVE] = 0;
    if (this.mayHaveConditions) this.clearConditions(passing);
    if (!passing) this.awake &= side.lasting | this.layout.awakeForSlot;
    if (party[PARTY_STATUS] !== 0) this.wakeFor(PARTY_STATUS);
    if (party[PARTY_ITEM] !== 0) this.wakeFor(PARTY_ITEM);
    if (this.layout.watchedOfMods.length > 0) for (const offset of this.layout.watchedOfMods) this.wakeFor(offset);
  }

  private clearConditions(passing: boolean): void {
    const { block, layout } = this;
    block.set(passing ? NO_UNPASSED : NO_CONDITIONS, UNPASSED_START);
    for (const offset of layout.unpassedOfMods) block[offset] = 0;
    if (passing) return;
    for (const offset of layout.passedOfMods) block[offset] = 0;
  }

  private wakeFor(offset: number): void {
    this.awake |= byValue(this.layout.wakes.pokemon[offset]!, this.pokemon.block[offset]!);
  }

  /** @internal Rebuilds the caches from the array. */
  follow(): void {
    this.pokemon = this.side.member(this.block[SLOT.offset]!);
    this.profile = this.pokemon.profile;
    this.type1 = this.read(TYPES, 0) as Type;
    this.type2 = this.read(TYPES, 1) as Type;
    this.currentHp = this.pokemon.hp;
    this.slotsWithPp = maskOfPositive(this.pp(0), this.pp(1), this.pp(2), this.pp(3));
  }

  /** @internal Takes the caches of the same slot in a battle whose array has been copied. */
  copyCaches(other: Battler): void {
    this.pokemon = this.side.member(other.pokemon.slot);
    this.profile = other.profile;
    this.type1 = other.firstType;
    this.type2 = other.secondType;
    this.currentHp = other.currentHp;
    this.slotsWithPp = other.slotsWithPp;
    this.awake = other.awake;
  }

  /** @internal */
  get wakes(): WakeTable {
    return this.layout.wakes.active;
  }

  /** @internal */
  wake(points: number): void {
    this.awake |= points;
  }
}
