import type { Item, Move, Type } from '../data/dex.js';
import { hiddenPowerPower, hiddenPowerType } from '../data/dvs.js';
import { MAX_MOVES } from '../data/member.js';
import { refuseValue } from './codec.js';
import { type ACTIVE_FIELDS, type Stage, STAGES, type Stat, STATS, type Status } from './declarations.js';
import { byValue, type Layout, PLACES } from './layout.js';
import { checkMoveSlot, checkPp, type Pokemon } from './pokemon.js';
import { FORM_SIZE, type Profile } from './roster.js';
import type { Side } from './side.js';
import { viewOf } from './view.js';

const { slot: SLOT, types: TYPES, moves: MOVES, pp: PP, stats: STORED, rawStats: RAW, stages: STAGE } = PLACES.active;
const PARTY_PP = PLACES.pokemon.pp.offset;
const { selectedSlot, lastMove, lastSeenMove } = PLACES.active;

/** Not a hook point: set while the slot may hold a condition that a switch has to clear. */
export const HAS_CONDITIONS = 1 << 29;
export const ALL_AWAKE = (1 << 30) - 1;

function stageIndex(stage: Stage): number {
  // prettier-ignore
  switch (stage) {
    case 'attack': return 0;
    case 'defense': return 1;
    case 'speed': return 2;
    case 'spAttack': return 3;
    case 'spDefense': return 4;
    case 'accuracy': return 5;
    case 'evasion': return 6;
    default: return refuseValue('A stage', stage, `one of ${STAGES.join(', ')}`);
  }
}

function statIndex(stat: Stat): number {
  const index = stageIndex(stat);
  return index < STATS.length ? index : refuseValue('A stat', stat, `one of ${STATS.join(', ')}`);
}

/** A side's active slot, and through it the Pokémon that stands there now. */
export class Battler extends viewOf<typeof ACTIVE_FIELDS>(PLACES.active) {
  readonly side: Side;
  /** The party member in the slot. Kept in step with the array, never set by rules. */
  pokemon: Pokemon;
  profile: Profile;
  /** @internal One bit for each hook point that may have a hook for it. A cache, not state: too many bits are harmless. */
  awake: number;
  private readonly layout: Layout;

  /** @internal */
  constructor(cells: Int32Array, base: number, layout: Layout, side: Side, lead: Pokemon) {
    super(cells, base, layout.dex, layout.wakes.active);
    this.side = side;
    this.pokemon = lead;
    this.profile = lead.profile;
    this.awake = layout.alwaysAwake;
    this.layout = layout;
  }

  get foe(): Battler {
    return this.side.foe.active;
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
    return this.pokemon.hp;
  }

  set hp(hp: number) {
    this.pokemon.hp = hp;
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
    return Math.max(1, Math.floor(this.maxHp / divisor));
  }

  get firstType(): Type {
    return this.dex.type.at(this.cells[this.base + TYPES.offset]!)!;
  }

  /** The same as `firstType` when it has only one. */
  get secondType(): Type {
    return this.dex.type.at(this.cells[this.base + TYPES.offset + 1]!)!;
  }

  hasType(name: string): boolean {
    return this.firstType.name === name || this.secondType.name === name;
  }

  setTypes(first: Type, second: Type = first): void {
    this.write(TYPES, first, 0);
    this.write(TYPES, second, 1);
  }

  /** The type and power that its DVs give Hidden Power. */
  get hiddenPower(): { type: Type; power: number } {
    const { dvs } = this;
    return { type: this.dex.type.get(hiddenPowerType(dvs)), power: hiddenPowerPower(dvs) };
  }

  move(slot: number): Move | undefined {
    return this.dex.move.at(this.cells[this.base + MOVES.offset + checkMoveSlot(slot)]!);
  }

  setMove(slot: number, move: Move | undefined): void {
    this.write(MOVES, move, checkMoveSlot(slot));
  }

  /** The first slot that holds `move`, or -1. */
  slotOf(move: Move): number {
    for (let slot = 0; slot < MAX_MOVES; slot++) {
      if (this.cells[this.base + MOVES.offset + slot] === move.number) return slot;
    }
    return -1;
  }

  pp(slot: number): number {
    return this.cells[this.base + PP.offset + checkMoveSlot(slot)]!;
  }

  /** Sets the PP that it has while in the slot. `pokemon.setPp` sets what it keeps. */
  setPp(slot: number, pp: number): void {
    this.cells[this.base + PP.offset + checkMoveSlot(slot)] = checkPp(pp);
  }

  /** One bit for each slot that has a move with PP. */
  get slotsWithPp(): number {
    const { cells } = this;
    const pp = this.base + PP.offset;
    return (
      positive(cells[pp]!) |
      (positive(cells[pp + 1]!) << 1) |
      (positive(cells[pp + 2]!) << 2) |
      (positive(cells[pp + 3]!) << 3)
    );
  }

  /** As the game stores it. `turn.statOf` adds what items and conditions do to it. */
  stat(stat: Stat): number {
    return this.cells[this.base + STORED.offset + statIndex(stat)]!;
  }

  setStat(stat: Stat, value: number): void {
    this.write(STORED, value, statIndex(stat));
  }

  rawStat(stat: Stat): number {
    return this.cells[this.base + RAW.offset + statIndex(stat)]!;
  }

  setRawStat(stat: Stat, value: number): void {
    this.write(RAW, value, statIndex(stat));
  }

  stage(stage: Stage): number {
    return this.cells[this.base + STAGE.offset + stageIndex(stage)]!;
  }

  /** @internal Rules use `turn.setStage`, which also reports it. */
  storeStage(stage: Stage, value: number): void {
    this.write(STAGE, value, stageIndex(stage));
  }

  /** False when it surely has no stage changes and none of the conditions that a switch clears. */
  get mayHaveConditions(): boolean {
    return (this.awake & HAS_CONDITIONS) !== 0;
  }

  /** @internal Puts a party member in the slot, and clears what the last one does not hand on. */
  enter(slot: number, passing: boolean): void {
    const { cells, base, layout } = this;
    if (this.mayHaveConditions) {
      for (const offset of passing ? layout.clearedByPass : layout.clearedBySwitch) cells[base + offset] = 0;
      if (!passing) this.awake &= ~HAS_CONDITIONS;
    }
    cells[base + selectedSlot.offset] = cells[base + lastMove.offset] = cells[base + lastSeenMove.offset] = 0;
    cells[base + SLOT.offset] = slot;
    this.follow();

    const { form } = this.profile;
    const party = this.pokemon.base;
    for (let offset = 0; offset < FORM_SIZE; offset++) cells[base + offset] = form[offset]!;
    for (let move = 0; move < MAX_MOVES; move++) cells[base + PP.offset + move] = cells[party + PARTY_PP + move]!;
    for (const offset of layout.watchedOnPokemon) {
      const cell = cells[party + offset]!;
      if (cell !== 0) this.awake |= byValue(layout.wakes.pokemon[offset]!, cell);
    }
  }

  /** @internal Points at the party member that the array names. */
  follow(): void {
    this.pokemon = this.side.slots[this.cells[this.base + SLOT.offset]!]!;
    this.profile = this.pokemon.profile;
  }

  /** @internal */
  wake(points: number): void {
    this.awake |= points;
  }
}

/** 1 above zero and otherwise 0, without a branch for the processor to guess at. */
const positive = (cell: number): number => (0 - cell) >>> 31;
