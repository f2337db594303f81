import {
  type Ability,
  type Dex,
  type Item,
  type Matchup,
  matchupIn,
  type Move,
  type Species,
  type Type,
} from '../data/dex.js';
import { hiddenPowerPower, hiddenPowerType } from '../data/dvs.js';
import { type Dvs, MAX_DV, MAX_MOVES, MOVE_SLOTS } from '../data/member.js';
import { byteAt, lessOneAt, withByte } from './bytes.js';
import { checkInteger, checkOptionalRow, checkRow } from './codec.js';
import { MAX_STAGE, MAX_STAT, type Stage, type Stat, type Status } from './declarations.js';
import { BattlerCells, statIn, storeStat } from './generated.js';
import type { Layout } from './layout.js';
import { checkMoveSlot, checkPp, type Pokemon } from './pokemon.js';
import { packMoves, type Profile } from './profile.js';
import type { Side } from './side.js';
import { stagedStat, stageIn, withStage } from './stats.js';
import type { Variable } from './variables.js';

/** A type that a mod has renamed still answers to its first name. */
const goesBy = (type: Type, name: string): boolean => type.name === name || type.originalName === name;

/** A side's active slot, and through it the Pokémon that stands there now. */
export class Battler extends BattlerCells {
  /** The party member in the slot. */
  pokemon: Pokemon;
  /** The other side's active slot. */
  foe: Battler = this;
  readonly side: Side;
  /** @internal All the moves there are, by number. */
  protected readonly moves: Layout['moves'];

  /** @internal */
  constructor(side: Side, lead: Pokemon, { dues, moves }: Layout) {
    super(lead.profile, dues.active);
    this.pokemon = lead;
    this.side = side;
    this.moves = moves;
  }

  /** @internal */
  get dex(): Dex {
    return this.side.layout.dex;
  }

  // The party member's own.

  get profile(): Profile {
    return this.pokemon._profile;
  }

  get name(): string {
    return this.form.name;
  }

  get level(): number {
    return this.form.level;
  }

  get maxHp(): number {
    return this.form.maxHp;
  }

  get hp(): number {
    return this.pokemon._hp;
  }

  set hp(hp: number) {
    this.pokemon.hp = hp;
  }

  /** Change it with `turn.setStatus` and `turn.cureStatus`. */
  get status(): Status {
    return this.pokemon.ailment.name;
  }

  get item(): Item | undefined {
    return this.pokemon._item;
  }

  set item(item: Item | undefined) {
    this.pokemon.item = item;
  }

  /** A share of its maximum HP as the game takes one: rounded down, but at least 1. */
  fraction(divisor: number): number {
    return Math.max(1, (this.form.maxHp / divisor) | 0);
  }

  /** The move that the Pokémon itself has in a slot, whatever form it has taken. */
  ownMove(slot: number): Move | undefined {
    return this.moves[this.pokemon._profile.moveNumber(checkMoveSlot(slot))];
  }

  // Its form: what it fights with until it leaves.

  get species(): Species {
    return this.form.species;
  }

  set species(species: Species) {
    this.form = this.form.with({ species: checkRow('species', species, this.dex.species) });
  }

  /** A move has changed its species, types, moves, stats or ability. */
  get hasChangedForm(): boolean {
    return this.form !== this.pokemon._profile;
  }

  get ability(): Ability | undefined {
    return this.form.ability;
  }

  set ability(ability: Ability | undefined) {
    this.form = this.form.with({ ability: checkOptionalRow('ability', ability, this.dex.ability) });
    this.changed();
  }

  get dvs(): Dvs {
    return this.form.dvs;
  }

  set dvs(given: Dvs) {
    const dv = (name: keyof Dvs): number => checkInteger(`dvs.${name}`, given?.[name], 0, MAX_DV);
    const dvs = { attack: dv('attack'), defense: dv('defense'), speed: dv('speed'), special: dv('special') };
    this.form = this.form.with({ dvs: Object.freeze(dvs) });
  }

  /** The type and power that its DVs give Hidden Power. */
  get hiddenPower(): { type: Type; power: number } {
    const { dvs } = this.form;
    return { type: this.dex.type.get(hiddenPowerType(dvs)), power: hiddenPowerPower(dvs) };
  }

  get firstType(): Type {
    return this.form.firstType;
  }

  /** The same as `firstType` when it has only one. */
  get secondType(): Type {
    return this.form.secondType;
  }

  hasType(name: string): boolean {
    return goesBy(this.form.firstType, name) || goesBy(this.form.secondType, name);
  }

  /** What the chart says of an attack against its first type. */
  firstMatchup(attack: Type): Matchup {
    return matchupIn(attack, this.form.firstColumn);
  }

  /** Neutral when it has only one type. */
  secondMatchup(attack: Type): Matchup {
    return matchupIn(attack, this.form.secondColumn);
  }

  setTypes(first: Type, second: Type = first): void {
    const { type } = this.dex;
    this.form = this.form.with({
      firstType: checkRow('types', first, type),
      secondType: checkRow('types', second, type),
    });
  }

  move(slot: number): Move | undefined {
    return this.moves[this.form.moveNumber(checkMoveSlot(slot))];
  }

  /** The first slot that holds `move`, or -1. */
  slotOf(move: Move): number {
    for (let slot = 0; slot < MAX_MOVES; slot++) if (this.form.moveNumber(slot) === move.number) return slot;
    return -1;
  }

  setMove(slot: number, move: Move | undefined): void {
    const slots = MOVE_SLOTS.map((each) => this.move(each));
    slots[checkMoveSlot(slot)] = checkOptionalRow('moves', move, this.dex.move);
    this.form = this.form.with(packMoves(slots));
  }

  /** Before stages and status. */
  rawStat(stat: Stat): number {
    return statIn(this.form, stat);
  }

  setRawStat(stat: Stat, value: number): void {
    // Reading it checks the name.
    if (this.rawStat(stat) !== value) this.form = this.form.with({ [stat]: checkInteger(stat, value, 1, MAX_STAT) });
  }

  /** Takes on the other's species, types, DVs, ability, moves and stats, but not its PP or stages. */
  takeFormOf(other: Battler): void {
    const { level, maxHp, name, gender, member, moves, item, ppBytes, happiness } = this.form;
    this.form = other.form.with({ level, maxHp, name, gender, member, moves, item, ppBytes, happiness });
    this.copyStats(other);
    this.changed();
  }

  // Stored stats and stages.

  /** As the game last worked it out. `turn.statOf` adds what items and conditions do to it. */
  stat(stat: Stat): number {
    return statIn(this, stat);
  }

  setStat(stat: Stat, value: number): void {
    storeStat(this, stat, checkInteger(stat, value, 1, MAX_STAT));
  }

  /** The stored stat that a move of this type attacks with, unless the move states its category. */
  attackingStat(type: Type): number {
    return type.special ? this.spAttack : this.attack;
  }

  defendingStat(type: Type): number {
    return type.special ? this.spDefense : this.defense;
  }

  stage(stage: Stage): number {
    return stageIn(this.stageNibbles, stage);
  }

  /** @internal Rules use `turn.setStage`, which also reports it. */
  storeStage(stage: Stage, value: number): void {
    this.stageNibbles = withStage(this.stageNibbles, stage, checkInteger(stage, value, -MAX_STAGE, MAX_STAGE));
  }

  /** @internal Works the stored stats out from the raw stats and the stages. */
  applyStages(): void {
    const { form } = this;
    this.attack = stagedStat(form.attack, this.stage('attack'));
    this.defense = stagedStat(form.defense, this.stage('defense'));
    this.speed = stagedStat(form.speed, this.stage('speed'));
    this.spAttack = stagedStat(form.spAttack, this.stage('spAttack'));
    this.spDefense = stagedStat(form.spDefense, this.stage('spDefense'));
  }

  /** @internal Lowers the stored stat that its status lowers, if there is one. */
  applyStatusPenalty(): void {
    const { lowers } = this.pokemon.ailment;
    if (lowers !== undefined) this.setStat(lowers.stat, (this.stat(lowers.stat) / lowers.divisor) | 0 || 1);
  }

  /** @internal For a position that is set by hand, where no hook runs. */
  recalculateStats(): void {
    this.applyStages();
    this.applyStatusPenalty();
  }

  private copyStats({ attack, defense, speed, spAttack, spDefense }: Battler | Profile): void {
    this.attack = attack;
    this.defense = defense;
    this.speed = speed;
    this.spAttack = spAttack;
    this.spDefense = spDefense;
  }

  // PP, and the selected move.

  pp(slot: number): number {
    return byteAt(this.ppBytes, checkMoveSlot(slot));
  }

  /** Sets the PP that it has while in the slot. `pokemon.setPp` sets what it keeps. */
  setPp(slot: number, pp: number): void {
    this.ppBytes = withByte(this.ppBytes, checkMoveSlot(slot), checkPp(pp));
  }

  /** Takes one PP from the selected slot, and with `kept` from the Pokémon's own too. Returns false if it has none. */
  spendPp(kept: boolean): boolean {
    const { _selectedSlot: slot, pokemon } = this;
    if (byteAt(this.ppBytes, slot) === 0) return false;
    this.ppBytes = lessOneAt(this.ppBytes, slot);
    if (kept && byteAt(pokemon.ppBytes, slot) !== 0) pokemon.ppBytes = lessOneAt(pokemon.ppBytes, slot);
    return true;
  }

  /** Makes the selected move the last that it used. */
  rememberSelectedMove(): void {
    this._lastMove = this._lastSeenMove = this._selectedMove;
  }

  /** @internal Selects the move in a slot. */
  select(slot: number): void {
    this._selectedSlot = slot;
    this._selectedMove = this.form.moveNumber(slot);
    this.calledMove = false;
  }

  // Switching.

  /** @internal Puts a party member in the slot, and clears what the one that leaves does not hand on. */
  enter(slot: number, passing: boolean): void {
    const { side, pokemon: leaving } = this;
    const pokemon = side.members[slot]!;
    // This backs it up too, which it must, since the turn writes an active member's HP and PP directly.
    pokemon.seen = true;
    side._bench = (leaving._hp > 0 ? side._bench | (1 << leaving.slot) : side._bench) & ~(1 << slot);
    this.pokemon = pokemon;
    this.form = pokemon._profile;
    this.copyStats(pokemon._profile);
    this.ppBytes = pokemon.ppBytes;
    this.foe._lastSeenMove = 0;
    this.clearOwn();
    if (!passing) this.stageNibbles = 0;
    if (this.hasAnyToClearOrHeed()) this.clearConditions(passing);
    else this.due = pokemon.due | side.due;
  }

  private clearConditions(passing: boolean): void {
    if (passing) this.clearUnpassed();
    else this.clearBySwitch();
    const variables = this.side.layout.modVariables.active;
    const lasts = ({ lifetime }: Variable): boolean => lifetime === 'battle' || (lifetime === 'passed' && passing);
    if (this.hasModsSet()) this.keepMods(this.mods.map((value, at) => (lasts(variables[at]!) ? value : 0)));
    this.changed();
  }

  /** @internal */
  changed(): void {
    const { side, form, pokemon } = this;
    const ofForm = this.hasChangedForm ? side.layout.dues.ability[form.ability?.number ?? 0]! : 0;
    this.due = this.dueOfVariables() | ofForm | pokemon.due | side.due;
  }
}
