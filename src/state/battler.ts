import type { Item, Move } from '../data/dex.js';
import { byteAt, lessOneAt, nonZeroBytes, withByte } from './bytes.js';
import { blockOf } from './cells.js';
import { checkInteger } from './codec.js';
import { MAX_STAGE, type Stage, type Status } from './declarations.js';
import { Form } from './form.js';
import { type Layout, PASSED_END, PASSED_START, PLACES } from './layout.js';
import { checkHp, checkMoveSlot, checkPp, type Pokemon } from './pokemon.js';
import type { Profile } from './roster.js';
import type { Side } from './side.js';
import { stageIndex } from './stat-index.js';
import { byValue, HAS_CONDITIONS, type WakeTable } from './waking.js';

const STAGES = PLACES.active.stages;
const SLOT = PLACES.active.slot.offset;
const PP = PLACES.active.pp.offset;
const SELECTED_SLOT = PLACES.active.selectedSlot.offset;
const SELECTED_MOVE = PLACES.active.selectedMove.offset;
const CALLED_MOVE = PLACES.active.calledMove.offset;
const LAST_MOVE = PLACES.active.lastMove.offset;
const LAST_SEEN_MOVE = PLACES.active.lastSeenMove.offset;
const PARTY_HP = PLACES.pokemon.hp.offset;
const PARTY_SEEN = PLACES.pokemon.seen.offset;
const PARTY_PP = PLACES.pokemon.pp.offset;
const PARTY_STATUS = PLACES.pokemon.status.offset;
const PARTY_ITEM = PLACES.pokemon.item.offset;
const CLEARED_BY_PASS = new Int32Array(PASSED_START);
const CLEARED_BY_SWITCH = new Int32Array(PASSED_END);

/** A side's active slot, and through it the Pokémon that stands there now. */
export class Battler extends Form {
  readonly side: Side;
  /** The other side's active slot. */
  foe!: Battler;

  // Caches of the array, which `follow` rebuilds.
  /** The party member in the slot. */
  pokemon: Pokemon;
  /** @internal One bit for each slot that has a move with PP. */
  slotsWithPp = 0;
  /** @internal */ currentHp = 0;
  /** @internal One bit for each hook point that may have a hook for it. Too many bits are harmless. */
  awake: number;
  /** @internal Those of them where it may be a hook of the slot's, side's or field's, and not only of the Pokémon's. */
  stirred: number;

  /** @internal */
  constructor(side: Side, base: number, lead: Pokemon, layout: Layout) {
    super(lead.cells, base, blockOf(lead.cells, base, layout.blockSize.active), layout, side.roster);
    this.side = side;
    this.pokemon = lead;
    this.awake = this.stirred = layout.alwaysAwake;
  }

  get profile(): Profile {
    return this.pokemon.profile;
  }

  get name(): string {
    return this.profile.name;
  }

  get hp(): number {
    return this.currentHp;
  }

  set hp(hp: number) {
    this.storeHp(checkHp(hp, this.maxHp));
  }

  /** @internal */
  storeHp(hp: number): void {
    const before = this.currentHp;
    this.currentHp = this.pokemon.block[PARTY_HP] = hp;
    if (hp === 0 || before === 0) this.side.noteHp(this.pokemon.slot, hp);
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

  pp(slot: number): number {
    return byteAt(this.block[PP]!, checkMoveSlot(slot));
  }

  /** Sets the PP that it has while in the slot. `pokemon.setPp` sets what it keeps. */
  setPp(slot: number, pp: number): void {
    const { block } = this;
    this.slotsWithPp = nonZeroBytes((block[PP] = withByte(block[PP]!, checkMoveSlot(slot), checkPp(pp))));
  }

  /** Takes one PP from the selected slot, and with `kept` from the Pokémon's own too. Returns false if it has none. */
  spendPp(kept: boolean): boolean {
    const { block } = this;
    const slot = block[SELECTED_SLOT]!;
    if (byteAt(block[PP]!, slot) === 0) return false;
    this.slotsWithPp = nonZeroBytes((block[PP] = lessOneAt(block[PP]!, slot)));
    const party = this.pokemon.block;
    if (kept && byteAt(party[PARTY_PP]!, slot) !== 0) party[PARTY_PP] = lessOneAt(party[PARTY_PP]!, slot);
    return true;
  }

  /** Makes the selected move the last that it used, for Encore and for the foe's Counter, Disable and the like. */
  rememberSelectedMove(): void {
    const { block } = this;
    block[LAST_MOVE] = block[LAST_SEEN_MOVE] = block[SELECTED_MOVE]!;
  }

  /** @internal Selects the move in a slot, and returns it. */
  select(slot: number): Move {
    const { block } = this;
    const number = this.moveNumber(slot);
    block[SELECTED_SLOT] = slot;
    block[SELECTED_MOVE] = number;
    block[CALLED_MOVE] = 0;
    return this.layout.moves[number]!;
  }

  stage(stage: Stage): number {
    return this.block[STAGES.offset + stageIndex(stage)]!;
  }

  /** @internal Rules use `turn.setStage`, which also reports it. */
  storeStage(stage: Stage, value: number): void {
    this.block[STAGES.offset + stageIndex(stage)] = checkInteger(stage, value, -MAX_STAGE, MAX_STAGE);
    this.awake |= HAS_CONDITIONS;
  }

  /** False when it surely has its own form, no stage changes and none of the conditions that a switch clears. */
  get mayHaveConditions(): boolean {
    return (this.awake & HAS_CONDITIONS) !== 0;
  }

  /** @internal Clears what the Pokémon that is leaving does not hand on. */
  clearConditions(passing: boolean): void {
    const { block, layout } = this;
    block.set(passing ? CLEARED_BY_PASS : CLEARED_BY_SWITCH);
    const ofMods = passing ? layout.clearedByPass : layout.clearedBySwitch;
    for (let at = 0; at < ofMods.length; at++) block[ofMods[at]!] = 0;
  }

  /** @internal Puts a party member in the slot, and returns whether it has a status. */
  enter(slot: number, passing: boolean): boolean {
    const { block, side, layout } = this;
    const party = (this.pokemon = side.member(slot)).block;
    this.takeForm(slot);
    block[SLOT] = slot;
    block[SELECTED_SLOT] = block[LAST_MOVE] = block[LAST_SEEN_MOVE] = this.foe.block[LAST_SEEN_MOVE] = 0;
    this.currentHp = party[PARTY_HP]!;
    this.slotsWithPp = nonZeroBytes((block[PP] = party[PARTY_PP]!));
    party[PARTY_SEEN] = 1;
    side.benched = side.standing & ~(1 << slot);

    if (!passing) this.awake = this.stirred &= side.lasting | layout.awakeForSlot;
    const item = party[PARTY_ITEM]!;
    if (item !== 0) this.awake |= byValue(layout.itemWakes, item);
    if (layout.watchedOfMods.length > 0) this.wakeForMods();
    if (party[PARTY_STATUS] === 0) return false;
    this.wakeFor(PARTY_STATUS);
    return true;
  }

  private wakeForMods(): void {
    for (const offset of this.layout.watchedOfMods) this.wakeFor(offset);
  }

  private wakeFor(offset: number): void {
    this.awake |= byValue(this.layout.wakes.pokemon[offset]!, this.pokemon.block[offset]!);
  }

  /** @internal Rebuilds the caches from the array. */
  follow(): void {
    this.pokemon = this.side.member(this.block[SLOT]!);
    this.followForm(this.pokemon.slot);
    this.currentHp = this.pokemon.hp;
    this.slotsWithPp = nonZeroBytes(this.block[PP]!);
  }

  /** @internal Takes the caches of the same slot in a battle whose array has been copied. */
  copyCaches(other: Battler): void {
    this.pokemon = this.side.member(other.pokemon.slot);
    this.copyForm(other);
    this.currentHp = other.currentHp;
    this.slotsWithPp = other.slotsWithPp;
    this.awake = other.awake;
    this.stirred = other.stirred;
  }

  /** @internal */
  get wakes(): WakeTable {
    return this.layout.wakes.active;
  }

  /** @internal */
  wake(points: number): void {
    this.awake |= points;
    this.stirred |= points;
  }
}
