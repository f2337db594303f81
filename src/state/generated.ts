// Written by `npm run generate`. Edit the declarations, not this file.

import type { Dex, Item, Move, Type } from '../data/dex.js';
import {
  checkCountdown,
  checkFlag,
  checkInteger,
  checkOneOf,
  checkOptionalRow,
  checkRow,
  refuseValue,
  refuseWord,
} from './codec.js';
import type { PerScope, Stage, Stat } from './declarations.js';
import type { Prng } from './generator.js';
import {
  duesOfBits,
  duesOfMods,
  nextOfBits,
  NO_VARIABLE,
  type Layout,
  type ScopeDues,
  type StatusRule,
} from './layout.js';
import type { Profile } from './profile.js';
import { MAX_TURNS, redrawSecret } from './secret.js';
import { type Access, redrawMods, type Variable } from './variables.js';

/** Is told of each value that differs between two states. */
export interface DifferenceList {
  add(owner: number, cell: number, value: unknown, other: unknown): void;
}

export type GameStatus = 'frz' | 'par' | 'brn' | 'psn' | 'slp';
export type GameWeather = 'rain' | 'sun' | 'sand';

/** The game's variables, in the order of their bits. */
export const GAME_VARIABLES: PerScope<readonly string[]> = {
  pokemon: [
    'attackTrained',
    'backupDvs',
    'defenseTrained',
    'expGained',
    'happinessGained',
    'hpTrained',
    'movesLearnt',
    'sleepTurns',
    'sleptByRest',
    'sleptSoFar',
    'specialTrained',
    'speedTrained',
  ],
  active: [
    'attract',
    'disableTurns',
    'disabledSlot',
    'encoreTurns',
    'happinessGainedOnEntering',
    'transform',
    'wrapTurns',
    'bideDamage',
    'bideTurns',
    'charging',
    'confusion',
    'curse',
    'defenseCurl',
    'destinyBond',
    'endure',
    'flinch',
    'focusEnergy',
    'foresight',
    'furyCutterHits',
    'hasXAccuracy',
    'hiding',
    'inLoop',
    'leechSeed',
    'lockOn',
    'meanLook',
    'minimized',
    'mist',
    'movesBegun',
    'nightmare',
    'perishTurns',
    'protect',
    'protectStreak',
    'rage',
    'rageHits',
    'rampageTurns',
    'recharge',
    'rolloutHits',
    'shownMove1',
    'shownMove2',
    'shownMove3',
    'shownMove4',
    'substitute',
    'toxic',
    'confusionTurns',
    'effectErased',
    'justFrozen',
    'toxicTurns',
    'wrapMove',
  ],
  side: [
    'badgeStats',
    'badgeTypes',
    'disobeyedSlot',
    'escapeTries',
    'expSharers',
    'futureDamage',
    'futureMove',
    'futureTurns',
    'gamesSide',
    'lightScreen',
    'obedienceLimit',
    'playersSide',
    'reflect',
    'safeguard',
    'spikes',
    'strayType',
  ],
  field: ['keepsStaleFlags', 'playerIsMarked', 'staleFailure', 'staleMiss'],
};

const HIDING_VALUES = ['', 'flying', 'underground'] as const;
const RESULT_VALUES = [undefined, 'p1', 'p2', 'tie'] as const;
const END_REASON_VALUES = [undefined, 'knockout', 'turnLimit', 'caught', 'fled'] as const;
const PAUSE_VALUES = ['', 'replacement', 'batonPass', 'uTurn', 'shift', 'cornered'] as const;

interface Counts {
  attackTrained: number;
  backupDvs: number;
  defenseTrained: number;
  expGained: number;
  happinessGained: number;
  hpTrained: number;
  movesLearnt: number;
  sleepTurns: number;
  sleptSoFar: number;
  specialTrained: number;
  speedTrained: number;
}

const NO_COUNTS: Counts = {
  attackTrained: 0,
  backupDvs: 0,
  defenseTrained: 0,
  expGained: 0,
  happinessGained: 0,
  hpTrained: 0,
  movesLearnt: 0,
  sleepTurns: 0,
  sleptSoFar: 0,
  specialTrained: 0,
  speedTrained: 0,
};

const copyOfCounts = (from: Counts): Counts => ({
  attackTrained: from.attackTrained,
  backupDvs: from.backupDvs,
  defenseTrained: from.defenseTrained,
  expGained: from.expGained,
  happinessGained: from.happinessGained,
  hpTrained: from.hpTrained,
  movesLearnt: from.movesLearnt,
  sleepTurns: from.sleepTurns,
  sleptSoFar: from.sleptSoFar,
  specialTrained: from.specialTrained,
  speedTrained: from.speedTrained,
});

/** @internal */
export function isCounts(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'attackTrained' in value;
}

/** As a snapshot shows them. */
export interface PokemonValues {
  /** The foe has seen it on the field. */
  readonly seen: boolean;
  /** The foe has seen its item act. */
  readonly itemSeen: boolean;
  /** The foe has seen its ability act. */
  readonly abilitySeen?: boolean;
  /** One bit for each move that the foe knows of, though its PP may be full. */
  readonly movesSeen: number;
  /** Stat experience gained. */
  readonly attackTrained?: number;
  /** After a second Transform, one more than the DVs that a wild Pokémon is caught with, four bits each. */
  readonly backupDvs?: number;
  /** Stat experience gained. */
  readonly defenseTrained?: number;
  readonly expGained?: number;
  readonly happinessGained?: number;
  /** Stat experience gained. */
  readonly hpTrained?: number;
  /** One bit for each slot that has had a new move. */
  readonly movesLearnt?: number;
  readonly sleepTurns: number;
  /** Its sleep came from Rest, so both players know its length. */
  readonly sleptByRest?: boolean;
  /** The turns on which it has slept on, since it last fell asleep. */
  readonly sleptSoFar?: number;
  /** Stat experience gained. */
  readonly specialTrained?: number;
  /** Stat experience gained. */
  readonly speedTrained?: number;
}

export abstract class PokemonCells {
  /** @internal One bit for each hook point that what is set here calls for. `changed` works it out. */
  due: number;
  /** @internal */ set0: number;
  /** @internal */ flags: number;
  /** @internal */ _hp: number;
  /** @internal */ ppBytes: number;
  /** @internal */ _item: Item | undefined;
  /** @internal */ _profile: Profile;
  /** @internal */ ailment: StatusRule;
  /** @internal */ _movesSeen: number;
  /** @internal */ counts: Counts;
  /** @internal The mods' variables. It is replaced and never changed, so that copies share it. */ mods: readonly number[];
  /** @internal */ readonly dues: ScopeDues;
  /** @internal */ abstract readonly dex: Dex;

  /** @internal */
  constructor(profile: Profile, ailment: StatusRule, dues: ScopeDues) {
    this.due = 0;
    this.set0 = 0;
    this.flags = 0;
    this._hp = 0;
    this.ppBytes = 0;
    this._item = undefined;
    this._profile = profile;
    this.ailment = ailment;
    this._movesSeen = 0;
    this.counts = NO_COUNTS;
    this.mods = dues.zeros;
    this.dues = dues;
  }

  /** The foe has seen it on the field. */
  get seen(): boolean {
    return (this.flags & 1) !== 0;
  }

  set seen(value: boolean) {
    this.changing();
    this.flags = checkFlag('seen', value) ? this.flags | 1 : this.flags & ~1;
  }

  /** The foe has seen its item act. */
  get itemSeen(): boolean {
    return (this.flags & 2) !== 0;
  }

  set itemSeen(value: boolean) {
    this.changing();
    this.flags = checkFlag('itemSeen', value) ? this.flags | 2 : this.flags & ~2;
  }

  /** The foe has seen its ability act. */
  get abilitySeen(): boolean {
    return (this.flags & 4) !== 0;
  }

  set abilitySeen(value: boolean) {
    this.changing();
    this.flags = checkFlag('abilitySeen', value) ? this.flags | 4 : this.flags & ~4;
  }

  /** One bit for each move that the foe knows of, though its PP may be full. */
  get movesSeen(): number {
    return this._movesSeen;
  }

  set movesSeen(value: number) {
    this.changing();
    this._movesSeen = checkInteger('movesSeen', value, 0, 15);
  }

  /** Stat experience gained. */
  get attackTrained(): number {
    return this.counts.attackTrained;
  }

  set attackTrained(value: number) {
    this.changing();
    if (value === this.counts.attackTrained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.attackTrained = checkInteger('attackTrained', value, 0, 65535);
    this.mark0(0x1, value !== 0);
  }

  /** After a second Transform, one more than the DVs that a wild Pokémon is caught with, four bits each. */
  get backupDvs(): number {
    return this.counts.backupDvs;
  }

  set backupDvs(value: number) {
    this.changing();
    if (value === this.counts.backupDvs) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.backupDvs = checkInteger('backupDvs', value, 0, 65536);
    this.mark0(0x2, value !== 0);
  }

  /** Stat experience gained. */
  get defenseTrained(): number {
    return this.counts.defenseTrained;
  }

  set defenseTrained(value: number) {
    this.changing();
    if (value === this.counts.defenseTrained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.defenseTrained = checkInteger('defenseTrained', value, 0, 65535);
    this.mark0(0x4, value !== 0);
  }

  get expGained(): number {
    return this.counts.expGained;
  }

  set expGained(value: number) {
    this.changing();
    if (value === this.counts.expGained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.expGained = checkInteger('expGained', value, 0, 16777216);
    this.mark0(0x8, value !== 0);
  }

  get happinessGained(): number {
    return this.counts.happinessGained;
  }

  set happinessGained(value: number) {
    this.changing();
    if (value === this.counts.happinessGained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.happinessGained = checkInteger('happinessGained', value, -255, 255);
    this.mark0(0x10, value !== 0);
  }

  /** Stat experience gained. */
  get hpTrained(): number {
    return this.counts.hpTrained;
  }

  set hpTrained(value: number) {
    this.changing();
    if (value === this.counts.hpTrained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.hpTrained = checkInteger('hpTrained', value, 0, 65535);
    this.mark0(0x20, value !== 0);
  }

  /** One bit for each slot that has had a new move. */
  get movesLearnt(): number {
    return this.counts.movesLearnt;
  }

  set movesLearnt(value: number) {
    this.changing();
    if (value === this.counts.movesLearnt) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.movesLearnt = checkInteger('movesLearnt', value, 0, 255);
    this.mark0(0x40, value !== 0);
  }

  get sleepTurns(): number {
    return this.counts.sleepTurns & MAX_TURNS;
  }

  set sleepTurns(value: number) {
    this.changing();
    if (value === this.counts.sleepTurns) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.sleepTurns = checkCountdown('sleepTurns', value, this.counts.sleepTurns);
    this.mark0(0x80, value !== 0);
  }

  /** Its sleep came from Rest, so both players know its length. */
  get sleptByRest(): boolean {
    return (this.set0 & 0x100) !== 0;
  }

  set sleptByRest(value: boolean) {
    this.changing();
    this.mark0(0x100, checkFlag('sleptByRest', value));
  }

  /** The turns on which it has slept on, since it last fell asleep. */
  get sleptSoFar(): number {
    return this.counts.sleptSoFar;
  }

  set sleptSoFar(value: number) {
    this.changing();
    if (value === this.counts.sleptSoFar) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.sleptSoFar = checkInteger('sleptSoFar', value, 0, 255);
    this.mark0(0x200, value !== 0);
  }

  /** Stat experience gained. */
  get specialTrained(): number {
    return this.counts.specialTrained;
  }

  set specialTrained(value: number) {
    this.changing();
    if (value === this.counts.specialTrained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.specialTrained = checkInteger('specialTrained', value, 0, 65535);
    this.mark0(0x400, value !== 0);
  }

  /** Stat experience gained. */
  get speedTrained(): number {
    return this.counts.speedTrained;
  }

  set speedTrained(value: number) {
    this.changing();
    if (value === this.counts.speedTrained) return;
    this.counts = copyOfCounts(this.counts);
    this.counts.speedTrained = checkInteger('speedTrained', value, 0, 65535);
    this.mark0(0x800, value !== 0);
  }

  /** @internal */ abstract changing(): void;

  /** @internal */ abstract changed(): void;

  /** @internal */
  private mark0(bit: number, isSet: boolean): void {
    if (((this.set0 & bit) !== 0) === isSet) return;
    this.set0 ^= bit;
    if ((this.dues.hooked.set0! & bit) !== 0) this.changed();
  }

  /** @internal Any of the game's. */
  hasVariablesSet(): boolean {
    return this.set0 !== 0;
  }

  /** @internal Any of the mods'. */
  hasModsSet(): boolean {
    return this.mods !== this.dues.zeros;
  }

  /** @internal */
  keepMods(values: readonly number[]): void {
    this.mods = values.some(Boolean) ? values : this.dues.zeros;
  }

  /** @internal The index of the next that is. */
  nextVariable(from: number): number {
    return Math.min(NO_VARIABLE, nextOfBits(this.set0, 0, from));
  }

  /** @internal */
  protected dueOfVariables(): number {
    return duesOfBits(this.set0, this.dues.game, 0) | (this.hasModsSet() ? duesOfMods(this.mods, this.dues.mods) : 0);
  }

  /** @internal */
  redrawSecrets(prng: Prng, ofMods: readonly Variable[]): void {
    if ((this.set0 & 0x80) !== 0) {
      this.counts = copyOfCounts(this.counts);
      this.counts.sleepTurns = redrawSecret(this.counts.sleepTurns, prng);
    }
    if (this.hasModsSet()) this.mods = redrawMods(this.mods, ofMods, prng);
  }

  /** @internal */
  copyCells(other: PokemonCells): void {
    this.due = other.due;
    this.set0 = other.set0;
    this.flags = other.flags;
    this._hp = other._hp;
    this.ppBytes = other.ppBytes;
    if (this._item !== other._item) this._item = other._item;
    if (this._profile !== other._profile) this._profile = other._profile;
    if (this.ailment !== other.ailment) this.ailment = other.ailment;
    this._movesSeen = other._movesSeen;
    if (this.counts !== other.counts) this.counts = other.counts;
    if (this.mods !== other.mods) this.mods = other.mods;
  }

  /** @internal */
  listDifferences(other: PokemonCells, owner: number, into: DifferenceList): void {
    if (this.set0 !== other.set0) into.add(owner, 0, this.set0, other.set0);
    if (this.flags !== other.flags) into.add(owner, 1, this.flags, other.flags);
    if (this._hp !== other._hp) into.add(owner, 2, this._hp, other._hp);
    if (this.ppBytes !== other.ppBytes) into.add(owner, 3, this.ppBytes, other.ppBytes);
    if (this._item !== other._item) into.add(owner, 4, this._item, other._item);
    if (this._profile !== other._profile) into.add(owner, 5, this._profile, other._profile);
    if (this.ailment !== other.ailment) into.add(owner, 6, this.ailment, other.ailment);
    if (this._movesSeen !== other._movesSeen) into.add(owner, 7, this._movesSeen, other._movesSeen);
    if (this.counts !== other.counts) into.add(owner, 8, this.counts, other.counts);
  }

  /** @internal */
  setCell(cell: number, value: unknown): void {
    switch (cell) {
      case 0:
        return void (this.set0 = value as number);
      case 1:
        return void (this.flags = value as number);
      case 2:
        return void (this._hp = value as number);
      case 3:
        return void (this.ppBytes = value as number);
      case 4:
        return void (this._item = value as Item | undefined);
      case 5:
        return void (this._profile = value as Profile);
      case 6:
        return void (this.ailment = value as StatusRule);
      case 7:
        return void (this._movesSeen = value as number);
      case 8:
        return void (this.counts = value as Counts);
    }
  }
}

/** @internal All that it stores, for `Object.assign` to put back. */
export function pokemonCells(owner: PokemonCells): Record<string, unknown> {
  return {
    due: owner.due,
    set0: owner.set0,
    flags: owner.flags,
    _hp: owner._hp,
    ppBytes: owner.ppBytes,
    _item: owner._item,
    _profile: owner._profile,
    ailment: owner.ailment,
    _movesSeen: owner._movesSeen,
    counts: owner.counts,
    mods: owner.mods,
  };
}

/** As a snapshot shows them. */
export interface BattlerValues {
  /** The slot that pays for the selected move. */
  readonly selectedSlot: number;
  /** The last move that it used. */
  readonly lastMove: string | null;
  /** The last that its present foe saw it use. The foe's switch clears it too. */
  readonly lastSeenMove: string | null;
  readonly selectedMove: string | null;
  /** The selected move was called by another, so it costs no PP. */
  readonly calledMove: boolean;
  readonly attract: boolean;
  readonly disableTurns: number;
  readonly disabledSlot: number;
  readonly encoreTurns: number;
  readonly happinessGainedOnEntering?: number;
  readonly transform: boolean;
  readonly wrapTurns: number;
  readonly bideDamage: number;
  readonly bideTurns: number;
  readonly charging: boolean;
  readonly confusion: boolean;
  readonly curse: boolean;
  readonly defenseCurl: boolean;
  readonly destinyBond: boolean;
  readonly endure: boolean;
  readonly flinch: boolean;
  readonly focusEnergy: boolean;
  readonly foresight: boolean;
  readonly furyCutterHits: number;
  /** Its moves skip the accuracy roll. */
  readonly hasXAccuracy?: boolean;
  readonly hiding: '' | 'flying' | 'underground';
  /** Between the hits of one move. A missed Beat Up can leave it set. */
  readonly inLoop: boolean;
  readonly leechSeed: boolean;
  /** On the Pokémon that was aimed at. */
  readonly lockOn: boolean;
  /** On the trapper. */
  readonly meanLook: boolean;
  readonly minimized: boolean;
  readonly mist: boolean;
  /** In a story battle, since it came in. */
  readonly movesBegun?: number;
  readonly nightmare: boolean;
  readonly perishTurns: number;
  readonly protect: boolean;
  readonly protectStreak: number;
  readonly rage: boolean;
  readonly rageHits: number;
  readonly rampageTurns: number;
  readonly recharge: boolean;
  readonly rolloutHits: number;
  readonly shownMove1?: string | null;
  readonly shownMove2?: string | null;
  readonly shownMove3?: string | null;
  readonly shownMove4?: string | null;
  /** The substitute's HP. */
  readonly substitute: number;
  /** Poison and burn damage grows each turn. */
  readonly toxic: boolean;
  readonly confusionTurns: number;
  /** The foe began Bide this turn, which erases the selected move's effect until the move starts. */
  readonly effectErased: boolean;
  readonly justFrozen: boolean;
  readonly toxicTurns: number;
  readonly wrapMove: string | null;
}

export abstract class BattlerCells {
  /** @internal One bit for each hook point that what is set here calls for. `changed` works it out. */
  due: number;
  /** @internal */ set0: number;
  /** @internal */ set1: number;
  /** @internal */ flags: number;
  /** @internal */ attack: number;
  /** @internal */ defense: number;
  /** @internal */ speed: number;
  /** @internal */ spAttack: number;
  /** @internal */ spDefense: number;
  /** @internal */ stageNibbles: number;
  /** @internal */ ppBytes: number;
  /** @internal */ form: Profile;
  /** @internal */ _selectedSlot: number;
  /** @internal */ _lastMove: number;
  /** @internal */ _lastSeenMove: number;
  /** @internal */ _selectedMove: number;
  /** @internal */ _disableTurns: number;
  /** @internal */ _disabledSlot: number;
  /** @internal */ _encoreTurns: number;
  /** @internal */ _happinessGainedOnEntering: number;
  /** @internal */ _wrapTurns: number;
  /** @internal */ _bideDamage: number;
  /** @internal */ _bideTurns: number;
  /** @internal */ _furyCutterHits: number;
  /** @internal */ _hiding: '' | 'flying' | 'underground';
  /** @internal */ _movesBegun: number;
  /** @internal */ _perishTurns: number;
  /** @internal */ _protectStreak: number;
  /** @internal */ _rageHits: number;
  /** @internal */ _rampageTurns: number;
  /** @internal */ _rolloutHits: number;
  /** @internal */ _shownMove1: Move | undefined;
  /** @internal */ _shownMove2: Move | undefined;
  /** @internal */ _shownMove3: Move | undefined;
  /** @internal */ _shownMove4: Move | undefined;
  /** @internal */ _substitute: number;
  /** @internal */ _confusionTurns: number;
  /** @internal */ _toxicTurns: number;
  /** @internal */ _wrapMove: Move | undefined;
  /** @internal The mods' variables. It is replaced and never changed, so that copies share it. */ mods: readonly number[];
  /** @internal */ readonly dues: ScopeDues;
  /** @internal */ abstract readonly dex: Dex;

  /** @internal */ protected abstract readonly moves: Layout['moves'];

  /** @internal */
  constructor(form: Profile, dues: ScopeDues) {
    this.due = 0;
    this.set0 = 0;
    this.set1 = 0;
    this.flags = 0;
    this.attack = 0;
    this.defense = 0;
    this.speed = 0;
    this.spAttack = 0;
    this.spDefense = 0;
    this.stageNibbles = 0;
    this.ppBytes = 0;
    this.form = form;
    this._selectedSlot = 0;
    this._lastMove = 0;
    this._lastSeenMove = 0;
    this._selectedMove = 0;
    this._disableTurns = 0;
    this._disabledSlot = 0;
    this._encoreTurns = 0;
    this._happinessGainedOnEntering = 0;
    this._wrapTurns = 0;
    this._bideDamage = 0;
    this._bideTurns = 0;
    this._furyCutterHits = 0;
    this._hiding = '';
    this._movesBegun = 0;
    this._perishTurns = 0;
    this._protectStreak = 0;
    this._rageHits = 0;
    this._rampageTurns = 0;
    this._rolloutHits = 0;
    this._shownMove1 = undefined;
    this._shownMove2 = undefined;
    this._shownMove3 = undefined;
    this._shownMove4 = undefined;
    this._substitute = 0;
    this._confusionTurns = 0;
    this._toxicTurns = 0;
    this._wrapMove = undefined;
    this.mods = dues.zeros;
    this.dues = dues;
  }

  /** The slot that pays for the selected move. */
  get selectedSlot(): number {
    return this._selectedSlot;
  }

  set selectedSlot(value: number) {
    this._selectedSlot = checkInteger('selectedSlot', value, 0, 3);
  }

  /** The last move that it used. */
  get lastMove(): Move | undefined {
    return this.moves[this._lastMove];
  }

  set lastMove(value: Move | undefined) {
    this._lastMove = checkOptionalRow('lastMove', value, this.dex.move)?.number ?? 0;
  }

  /** The last that its present foe saw it use. The foe's switch clears it too. */
  get lastSeenMove(): Move | undefined {
    return this.moves[this._lastSeenMove];
  }

  set lastSeenMove(value: Move | undefined) {
    this._lastSeenMove = checkOptionalRow('lastSeenMove', value, this.dex.move)?.number ?? 0;
  }

  get selectedMove(): Move | undefined {
    return this.moves[this._selectedMove];
  }

  set selectedMove(value: Move | undefined) {
    this._selectedMove = checkOptionalRow('selectedMove', value, this.dex.move)?.number ?? 0;
  }

  /** The selected move was called by another, so it costs no PP. */
  get calledMove(): boolean {
    return (this.flags & 1) !== 0;
  }

  set calledMove(value: boolean) {
    this.flags = checkFlag('calledMove', value) ? this.flags | 1 : this.flags & ~1;
  }

  get attract(): boolean {
    return (this.set0 & 0x1) !== 0;
  }

  set attract(value: boolean) {
    this.mark0(0x1, checkFlag('attract', value));
  }

  get disableTurns(): number {
    return this._disableTurns & MAX_TURNS;
  }

  set disableTurns(value: number) {
    this._disableTurns = checkCountdown('disableTurns', value, this._disableTurns);
    this.mark0(0x2, value !== 0);
  }

  get disabledSlot(): number {
    return this._disabledSlot;
  }

  set disabledSlot(value: number) {
    this._disabledSlot = checkInteger('disabledSlot', value, 0, 3);
    this.mark0(0x4, value !== 0);
  }

  get encoreTurns(): number {
    return this._encoreTurns & MAX_TURNS;
  }

  set encoreTurns(value: number) {
    this._encoreTurns = checkCountdown('encoreTurns', value, this._encoreTurns);
    this.mark0(0x8, value !== 0);
  }

  get happinessGainedOnEntering(): number {
    return this._happinessGainedOnEntering;
  }

  set happinessGainedOnEntering(value: number) {
    this._happinessGainedOnEntering = checkInteger('happinessGainedOnEntering', value, -255, 255);
    this.mark0(0x10, value !== 0);
  }

  get transform(): boolean {
    return (this.set0 & 0x20) !== 0;
  }

  set transform(value: boolean) {
    this.mark0(0x20, checkFlag('transform', value));
  }

  get wrapTurns(): number {
    return this._wrapTurns & MAX_TURNS;
  }

  set wrapTurns(value: number) {
    this._wrapTurns = checkCountdown('wrapTurns', value, this._wrapTurns);
    this.mark0(0x40, value !== 0);
  }

  get bideDamage(): number {
    return this._bideDamage;
  }

  set bideDamage(value: number) {
    this._bideDamage = checkInteger('bideDamage', value, 0, 65535);
    this.mark0(0x80, value !== 0);
  }

  get bideTurns(): number {
    return this._bideTurns & MAX_TURNS;
  }

  set bideTurns(value: number) {
    this._bideTurns = checkCountdown('bideTurns', value, this._bideTurns);
    this.mark0(0x100, value !== 0);
  }

  get charging(): boolean {
    return (this.set0 & 0x200) !== 0;
  }

  set charging(value: boolean) {
    this.mark0(0x200, checkFlag('charging', value));
  }

  get confusion(): boolean {
    return (this.set0 & 0x400) !== 0;
  }

  set confusion(value: boolean) {
    this.mark0(0x400, checkFlag('confusion', value));
  }

  get curse(): boolean {
    return (this.set0 & 0x800) !== 0;
  }

  set curse(value: boolean) {
    this.mark0(0x800, checkFlag('curse', value));
  }

  get defenseCurl(): boolean {
    return (this.set0 & 0x1000) !== 0;
  }

  set defenseCurl(value: boolean) {
    this.mark0(0x1000, checkFlag('defenseCurl', value));
  }

  get destinyBond(): boolean {
    return (this.set0 & 0x2000) !== 0;
  }

  set destinyBond(value: boolean) {
    this.mark0(0x2000, checkFlag('destinyBond', value));
  }

  get endure(): boolean {
    return (this.set0 & 0x4000) !== 0;
  }

  set endure(value: boolean) {
    this.mark0(0x4000, checkFlag('endure', value));
  }

  get flinch(): boolean {
    return (this.set0 & 0x8000) !== 0;
  }

  set flinch(value: boolean) {
    this.mark0(0x8000, checkFlag('flinch', value));
  }

  get focusEnergy(): boolean {
    return (this.set0 & 0x10000) !== 0;
  }

  set focusEnergy(value: boolean) {
    this.mark0(0x10000, checkFlag('focusEnergy', value));
  }

  get foresight(): boolean {
    return (this.set0 & 0x20000) !== 0;
  }

  set foresight(value: boolean) {
    this.mark0(0x20000, checkFlag('foresight', value));
  }

  get furyCutterHits(): number {
    return this._furyCutterHits;
  }

  set furyCutterHits(value: number) {
    this._furyCutterHits = checkInteger('furyCutterHits', value, 0, 255);
    this.mark0(0x40000, value !== 0);
  }

  /** Its moves skip the accuracy roll. */
  get hasXAccuracy(): boolean {
    return (this.set0 & 0x80000) !== 0;
  }

  set hasXAccuracy(value: boolean) {
    this.mark0(0x80000, checkFlag('hasXAccuracy', value));
  }

  get hiding(): '' | 'flying' | 'underground' {
    return this._hiding;
  }

  set hiding(value: '' | 'flying' | 'underground') {
    this._hiding = checkOneOf('hiding', value, HIDING_VALUES);
    this.mark0(0x100000, value !== '');
  }

  /** Between the hits of one move. A missed Beat Up can leave it set. */
  get inLoop(): boolean {
    return (this.set0 & 0x200000) !== 0;
  }

  set inLoop(value: boolean) {
    this.mark0(0x200000, checkFlag('inLoop', value));
  }

  get leechSeed(): boolean {
    return (this.set0 & 0x400000) !== 0;
  }

  set leechSeed(value: boolean) {
    this.mark0(0x400000, checkFlag('leechSeed', value));
  }

  /** On the Pokémon that was aimed at. */
  get lockOn(): boolean {
    return (this.set0 & 0x800000) !== 0;
  }

  set lockOn(value: boolean) {
    this.mark0(0x800000, checkFlag('lockOn', value));
  }

  /** On the trapper. */
  get meanLook(): boolean {
    return (this.set0 & 0x1000000) !== 0;
  }

  set meanLook(value: boolean) {
    this.mark0(0x1000000, checkFlag('meanLook', value));
  }

  get minimized(): boolean {
    return (this.set0 & 0x2000000) !== 0;
  }

  set minimized(value: boolean) {
    this.mark0(0x2000000, checkFlag('minimized', value));
  }

  get mist(): boolean {
    return (this.set0 & 0x4000000) !== 0;
  }

  set mist(value: boolean) {
    this.mark0(0x4000000, checkFlag('mist', value));
  }

  /** In a story battle, since it came in. */
  get movesBegun(): number {
    return this._movesBegun;
  }

  set movesBegun(value: number) {
    this._movesBegun = checkInteger('movesBegun', value, 0, 255);
    this.mark0(0x8000000, value !== 0);
  }

  get nightmare(): boolean {
    return (this.set0 & 0x10000000) !== 0;
  }

  set nightmare(value: boolean) {
    this.mark0(0x10000000, checkFlag('nightmare', value));
  }

  get perishTurns(): number {
    return this._perishTurns;
  }

  set perishTurns(value: number) {
    this._perishTurns = checkInteger('perishTurns', value, 0, 255);
    this.mark0(0x20000000, value !== 0);
  }

  get protect(): boolean {
    return (this.set1 & 0x1) !== 0;
  }

  set protect(value: boolean) {
    this.mark1(0x1, checkFlag('protect', value));
  }

  get protectStreak(): number {
    return this._protectStreak;
  }

  set protectStreak(value: number) {
    this._protectStreak = checkInteger('protectStreak', value, 0, 255);
    this.mark1(0x2, value !== 0);
  }

  get rage(): boolean {
    return (this.set1 & 0x4) !== 0;
  }

  set rage(value: boolean) {
    this.mark1(0x4, checkFlag('rage', value));
  }

  get rageHits(): number {
    return this._rageHits;
  }

  set rageHits(value: number) {
    this._rageHits = checkInteger('rageHits', value, 0, 255);
    this.mark1(0x8, value !== 0);
  }

  get rampageTurns(): number {
    return this._rampageTurns & MAX_TURNS;
  }

  set rampageTurns(value: number) {
    this._rampageTurns = checkCountdown('rampageTurns', value, this._rampageTurns);
    this.mark1(0x10, value !== 0);
  }

  get recharge(): boolean {
    return (this.set1 & 0x20) !== 0;
  }

  set recharge(value: boolean) {
    this.mark1(0x20, checkFlag('recharge', value));
  }

  get rolloutHits(): number {
    return this._rolloutHits;
  }

  set rolloutHits(value: number) {
    this._rolloutHits = checkInteger('rolloutHits', value, 0, 255);
    this.mark1(0x40, value !== 0);
  }

  get shownMove1(): Move | undefined {
    return this._shownMove1;
  }

  set shownMove1(value: Move | undefined) {
    this._shownMove1 = checkOptionalRow('shownMove1', value, this.dex.move);
    this.mark1(0x80, value !== undefined);
  }

  get shownMove2(): Move | undefined {
    return this._shownMove2;
  }

  set shownMove2(value: Move | undefined) {
    this._shownMove2 = checkOptionalRow('shownMove2', value, this.dex.move);
    this.mark1(0x100, value !== undefined);
  }

  get shownMove3(): Move | undefined {
    return this._shownMove3;
  }

  set shownMove3(value: Move | undefined) {
    this._shownMove3 = checkOptionalRow('shownMove3', value, this.dex.move);
    this.mark1(0x200, value !== undefined);
  }

  get shownMove4(): Move | undefined {
    return this._shownMove4;
  }

  set shownMove4(value: Move | undefined) {
    this._shownMove4 = checkOptionalRow('shownMove4', value, this.dex.move);
    this.mark1(0x400, value !== undefined);
  }

  /** The substitute's HP. */
  get substitute(): number {
    return this._substitute;
  }

  set substitute(value: number) {
    this._substitute = checkInteger('substitute', value, 0, 65535);
    this.mark1(0x800, value !== 0);
  }

  /** Poison and burn damage grows each turn. */
  get toxic(): boolean {
    return (this.set1 & 0x1000) !== 0;
  }

  set toxic(value: boolean) {
    this.mark1(0x1000, checkFlag('toxic', value));
  }

  get confusionTurns(): number {
    return this._confusionTurns & MAX_TURNS;
  }

  set confusionTurns(value: number) {
    this._confusionTurns = checkCountdown('confusionTurns', value, this._confusionTurns);
    this.mark1(0x2000, value !== 0);
  }

  /** The foe began Bide this turn, which erases the selected move's effect until the move starts. */
  get effectErased(): boolean {
    return (this.set1 & 0x4000) !== 0;
  }

  set effectErased(value: boolean) {
    this.mark1(0x4000, checkFlag('effectErased', value));
  }

  get justFrozen(): boolean {
    return (this.set1 & 0x8000) !== 0;
  }

  set justFrozen(value: boolean) {
    this.mark1(0x8000, checkFlag('justFrozen', value));
  }

  get toxicTurns(): number {
    return this._toxicTurns;
  }

  set toxicTurns(value: number) {
    this._toxicTurns = checkInteger('toxicTurns', value, 0, 255);
    this.mark1(0x10000, value !== 0);
  }

  get wrapMove(): Move | undefined {
    return this._wrapMove;
  }

  set wrapMove(value: Move | undefined) {
    this._wrapMove = checkOptionalRow('wrapMove', value, this.dex.move);
    this.mark1(0x20000, value !== undefined);
  }

  /** @internal */
  changing(): void {}

  /** @internal */ abstract changed(): void;

  /** @internal */
  private mark0(bit: number, isSet: boolean): void {
    if (((this.set0 & bit) !== 0) === isSet) return;
    this.set0 ^= bit;
    if ((this.dues.hooked.set0! & bit) !== 0) this.changed();
  }

  /** @internal */
  private mark1(bit: number, isSet: boolean): void {
    if (((this.set1 & bit) !== 0) === isSet) return;
    this.set1 ^= bit;
    if ((this.dues.hooked.set1! & bit) !== 0) this.changed();
  }

  /** @internal Any of the game's. */
  hasVariablesSet(): boolean {
    return (this.set0 | this.set1) !== 0;
  }

  /** @internal Any of the mods'. */
  hasModsSet(): boolean {
    return this.mods !== this.dues.zeros;
  }

  /** @internal */
  keepMods(values: readonly number[]): void {
    this.mods = values.some(Boolean) ? values : this.dues.zeros;
  }

  /** @internal The index of the next that is. */
  nextVariable(from: number): number {
    return Math.min(NO_VARIABLE, nextOfBits(this.set0, 0, from), nextOfBits(this.set1, 30, from));
  }

  /** @internal */
  protected dueOfVariables(): number {
    return (
      duesOfBits(this.set0, this.dues.game, 0) |
      duesOfBits(this.set1, this.dues.game, 30) |
      (this.hasModsSet() ? duesOfMods(this.mods, this.dues.mods) : 0)
    );
  }

  /** @internal */
  redrawSecrets(prng: Prng, ofMods: readonly Variable[]): void {
    if (((this.set0 & 0x14a) | (this.set1 & 0x2010)) !== 0) {
      this._disableTurns = redrawSecret(this._disableTurns, prng);
      this._encoreTurns = redrawSecret(this._encoreTurns, prng);
      this._wrapTurns = redrawSecret(this._wrapTurns, prng);
      this._bideTurns = redrawSecret(this._bideTurns, prng);
      this._rampageTurns = redrawSecret(this._rampageTurns, prng);
      this._confusionTurns = redrawSecret(this._confusionTurns, prng);
    }
    if (this.hasModsSet()) this.mods = redrawMods(this.mods, ofMods, prng);
  }

  /** @internal The engine's variables that any switch clears. */
  protected clearOwn(): void {
    this._selectedSlot = 0;
    this._lastMove = 0;
    this._lastSeenMove = 0;
  }

  /** @internal Something is set that a switch may clear, or that a hook waits for. */
  protected hasAnyToClearOrHeed(): boolean {
    const { hooked } = this.dues;
    return (
      ((this.set0 & (0x3fffffff | hooked.set0!)) | (this.set1 & (0x1fff | hooked.set1!))) !== 0 || this.hasModsSet()
    );
  }

  /** @internal The game's that an ordinary switch clears. */
  protected clearBySwitch(): void {
    this.set0 &= ~0x3fffffff;
    this.set1 &= ~0x1fff;
    this._disableTurns = 0;
    this._disabledSlot = 0;
    this._encoreTurns = 0;
    this._happinessGainedOnEntering = 0;
    this._wrapTurns = 0;
    this._bideDamage = 0;
    this._bideTurns = 0;
    this._furyCutterHits = 0;
    this._hiding = '';
    this._movesBegun = 0;
    this._perishTurns = 0;
    this._protectStreak = 0;
    this._rageHits = 0;
    this._rampageTurns = 0;
    this._rolloutHits = 0;
    this._shownMove1 = undefined;
    this._shownMove2 = undefined;
    this._shownMove3 = undefined;
    this._shownMove4 = undefined;
    this._substitute = 0;
  }

  /** @internal The game's that even a switch that hands things on clears. */
  protected clearUnpassed(): void {
    this.set0 &= ~0x7f;
    this.set1 &= ~0x0;
    this._disableTurns = 0;
    this._disabledSlot = 0;
    this._encoreTurns = 0;
    this._happinessGainedOnEntering = 0;
    this._wrapTurns = 0;
  }

  /** @internal */
  copyCells(other: BattlerCells): void {
    if (
      ((this.set0 & 0x281401de) | (this.set1 & 0x32fda)) !== 0 ||
      ((other.set0 & 0x281401de) | (other.set1 & 0x32fda)) !== 0
    )
      this.copyCounts(other);
    this.due = other.due;
    this.set0 = other.set0;
    this.set1 = other.set1;
    this.flags = other.flags;
    this.attack = other.attack;
    this.defense = other.defense;
    this.speed = other.speed;
    this.spAttack = other.spAttack;
    this.spDefense = other.spDefense;
    this.stageNibbles = other.stageNibbles;
    this.ppBytes = other.ppBytes;
    this.form = other.form;
    this._selectedSlot = other._selectedSlot;
    this._lastMove = other._lastMove;
    this._lastSeenMove = other._lastSeenMove;
    this._selectedMove = other._selectedMove;
    if (this.mods !== other.mods) this.mods = other.mods;
  }

  /** @internal */
  private copyCounts(other: BattlerCells): void {
    this._disableTurns = other._disableTurns;
    this._disabledSlot = other._disabledSlot;
    this._encoreTurns = other._encoreTurns;
    this._happinessGainedOnEntering = other._happinessGainedOnEntering;
    this._wrapTurns = other._wrapTurns;
    this._bideDamage = other._bideDamage;
    this._bideTurns = other._bideTurns;
    this._furyCutterHits = other._furyCutterHits;
    if (this._hiding !== other._hiding) this._hiding = other._hiding;
    this._movesBegun = other._movesBegun;
    this._perishTurns = other._perishTurns;
    this._protectStreak = other._protectStreak;
    this._rageHits = other._rageHits;
    this._rampageTurns = other._rampageTurns;
    this._rolloutHits = other._rolloutHits;
    if (this._shownMove1 !== other._shownMove1) this._shownMove1 = other._shownMove1;
    if (this._shownMove2 !== other._shownMove2) this._shownMove2 = other._shownMove2;
    if (this._shownMove3 !== other._shownMove3) this._shownMove3 = other._shownMove3;
    if (this._shownMove4 !== other._shownMove4) this._shownMove4 = other._shownMove4;
    this._substitute = other._substitute;
    this._confusionTurns = other._confusionTurns;
    this._toxicTurns = other._toxicTurns;
    if (this._wrapMove !== other._wrapMove) this._wrapMove = other._wrapMove;
  }

  /** @internal */
  listDifferences(other: BattlerCells, owner: number, into: DifferenceList): void {
    if (this.set0 !== other.set0) into.add(owner, 0, this.set0, other.set0);
    if (this.set1 !== other.set1) into.add(owner, 1, this.set1, other.set1);
    if (this.flags !== other.flags) into.add(owner, 2, this.flags, other.flags);
    if (this.attack !== other.attack) into.add(owner, 3, this.attack, other.attack);
    if (this.defense !== other.defense) into.add(owner, 4, this.defense, other.defense);
    if (this.speed !== other.speed) into.add(owner, 5, this.speed, other.speed);
    if (this.spAttack !== other.spAttack) into.add(owner, 6, this.spAttack, other.spAttack);
    if (this.spDefense !== other.spDefense) into.add(owner, 7, this.spDefense, other.spDefense);
    if (this.stageNibbles !== other.stageNibbles) into.add(owner, 8, this.stageNibbles, other.stageNibbles);
    if (this.ppBytes !== other.ppBytes) into.add(owner, 9, this.ppBytes, other.ppBytes);
    if (this.form !== other.form) into.add(owner, 10, this.form, other.form);
    if (this._selectedSlot !== other._selectedSlot) into.add(owner, 11, this._selectedSlot, other._selectedSlot);
    if (this._lastMove !== other._lastMove) into.add(owner, 12, this._lastMove, other._lastMove);
    if (this._lastSeenMove !== other._lastSeenMove) into.add(owner, 13, this._lastSeenMove, other._lastSeenMove);
    if (this._selectedMove !== other._selectedMove) into.add(owner, 14, this._selectedMove, other._selectedMove);
    if (this._disableTurns !== other._disableTurns) into.add(owner, 15, this._disableTurns, other._disableTurns);
    if (this._disabledSlot !== other._disabledSlot) into.add(owner, 16, this._disabledSlot, other._disabledSlot);
    if (this._encoreTurns !== other._encoreTurns) into.add(owner, 17, this._encoreTurns, other._encoreTurns);
    if (this._happinessGainedOnEntering !== other._happinessGainedOnEntering)
      into.add(owner, 18, this._happinessGainedOnEntering, other._happinessGainedOnEntering);
    if (this._wrapTurns !== other._wrapTurns) into.add(owner, 19, this._wrapTurns, other._wrapTurns);
    if (this._bideDamage !== other._bideDamage) into.add(owner, 20, this._bideDamage, other._bideDamage);
    if (this._bideTurns !== other._bideTurns) into.add(owner, 21, this._bideTurns, other._bideTurns);
    if (this._furyCutterHits !== other._furyCutterHits)
      into.add(owner, 22, this._furyCutterHits, other._furyCutterHits);
    if (this._hiding !== other._hiding) into.add(owner, 23, this._hiding, other._hiding);
    if (this._movesBegun !== other._movesBegun) into.add(owner, 24, this._movesBegun, other._movesBegun);
    if (this._perishTurns !== other._perishTurns) into.add(owner, 25, this._perishTurns, other._perishTurns);
    if (this._protectStreak !== other._protectStreak) into.add(owner, 26, this._protectStreak, other._protectStreak);
    if (this._rageHits !== other._rageHits) into.add(owner, 27, this._rageHits, other._rageHits);
    if (this._rampageTurns !== other._rampageTurns) into.add(owner, 28, this._rampageTurns, other._rampageTurns);
    if (this._rolloutHits !== other._rolloutHits) into.add(owner, 29, this._rolloutHits, other._rolloutHits);
    if (this._shownMove1 !== other._shownMove1) into.add(owner, 30, this._shownMove1, other._shownMove1);
    if (this._shownMove2 !== other._shownMove2) into.add(owner, 31, this._shownMove2, other._shownMove2);
    if (this._shownMove3 !== other._shownMove3) into.add(owner, 32, this._shownMove3, other._shownMove3);
    if (this._shownMove4 !== other._shownMove4) into.add(owner, 33, this._shownMove4, other._shownMove4);
    if (this._substitute !== other._substitute) into.add(owner, 34, this._substitute, other._substitute);
    if (this._confusionTurns !== other._confusionTurns)
      into.add(owner, 35, this._confusionTurns, other._confusionTurns);
    if (this._toxicTurns !== other._toxicTurns) into.add(owner, 36, this._toxicTurns, other._toxicTurns);
    if (this._wrapMove !== other._wrapMove) into.add(owner, 37, this._wrapMove, other._wrapMove);
  }

  /** @internal */
  setCell(cell: number, value: unknown): void {
    switch (cell) {
      case 0:
        return void (this.set0 = value as number);
      case 1:
        return void (this.set1 = value as number);
      case 2:
        return void (this.flags = value as number);
      case 3:
        return void (this.attack = value as number);
      case 4:
        return void (this.defense = value as number);
      case 5:
        return void (this.speed = value as number);
      case 6:
        return void (this.spAttack = value as number);
      case 7:
        return void (this.spDefense = value as number);
      case 8:
        return void (this.stageNibbles = value as number);
      case 9:
        return void (this.ppBytes = value as number);
      case 10:
        return void (this.form = value as Profile);
      case 11:
        return void (this._selectedSlot = value as number);
      case 12:
        return void (this._lastMove = value as number);
      case 13:
        return void (this._lastSeenMove = value as number);
      case 14:
        return void (this._selectedMove = value as number);
      case 15:
        return void (this._disableTurns = value as number);
      case 16:
        return void (this._disabledSlot = value as number);
      case 17:
        return void (this._encoreTurns = value as number);
      case 18:
        return void (this._happinessGainedOnEntering = value as number);
      case 19:
        return void (this._wrapTurns = value as number);
      case 20:
        return void (this._bideDamage = value as number);
      case 21:
        return void (this._bideTurns = value as number);
      case 22:
        return void (this._furyCutterHits = value as number);
      case 23:
        return void (this._hiding = value as '' | 'flying' | 'underground');
      case 24:
        return void (this._movesBegun = value as number);
      case 25:
        return void (this._perishTurns = value as number);
      case 26:
        return void (this._protectStreak = value as number);
      case 27:
        return void (this._rageHits = value as number);
      case 28:
        return void (this._rampageTurns = value as number);
      case 29:
        return void (this._rolloutHits = value as number);
      case 30:
        return void (this._shownMove1 = value as Move | undefined);
      case 31:
        return void (this._shownMove2 = value as Move | undefined);
      case 32:
        return void (this._shownMove3 = value as Move | undefined);
      case 33:
        return void (this._shownMove4 = value as Move | undefined);
      case 34:
        return void (this._substitute = value as number);
      case 35:
        return void (this._confusionTurns = value as number);
      case 36:
        return void (this._toxicTurns = value as number);
      case 37:
        return void (this._wrapMove = value as Move | undefined);
    }
  }
}

/** @internal All that it stores, for `Object.assign` to put back. */
export function battlerCells(owner: BattlerCells): Record<string, unknown> {
  return {
    due: owner.due,
    set0: owner.set0,
    set1: owner.set1,
    flags: owner.flags,
    attack: owner.attack,
    defense: owner.defense,
    speed: owner.speed,
    spAttack: owner.spAttack,
    spDefense: owner.spDefense,
    stageNibbles: owner.stageNibbles,
    ppBytes: owner.ppBytes,
    form: owner.form,
    _selectedSlot: owner._selectedSlot,
    _lastMove: owner._lastMove,
    _lastSeenMove: owner._lastSeenMove,
    _selectedMove: owner._selectedMove,
    _disableTurns: owner._disableTurns,
    _disabledSlot: owner._disabledSlot,
    _encoreTurns: owner._encoreTurns,
    _happinessGainedOnEntering: owner._happinessGainedOnEntering,
    _wrapTurns: owner._wrapTurns,
    _bideDamage: owner._bideDamage,
    _bideTurns: owner._bideTurns,
    _furyCutterHits: owner._furyCutterHits,
    _hiding: owner._hiding,
    _movesBegun: owner._movesBegun,
    _perishTurns: owner._perishTurns,
    _protectStreak: owner._protectStreak,
    _rageHits: owner._rageHits,
    _rampageTurns: owner._rampageTurns,
    _rolloutHits: owner._rolloutHits,
    _shownMove1: owner._shownMove1,
    _shownMove2: owner._shownMove2,
    _shownMove3: owner._shownMove3,
    _shownMove4: owner._shownMove4,
    _substitute: owner._substitute,
    _confusionTurns: owner._confusionTurns,
    _toxicTurns: owner._toxicTurns,
    _wrapMove: owner._wrapMove,
    mods: owner.mods,
  };
}

/** As a snapshot shows them. */
export interface SideValues {
  /** What the side chose for this turn. */
  readonly choice: number;
  /** One bit for each stat that a badge boosts. */
  readonly badgeStats?: number;
  /** One bit for each type number that a badge boosts. */
  readonly badgeTypes?: number;
  /** While its foe disobeys, the slot that was chosen, from 1. */
  readonly disobeyedSlot?: number;
  /** Since the player last chose to fight. */
  readonly escapeTries?: number;
  /** One bit for each member that has faced the present foe. */
  readonly expSharers?: number;
  readonly futureDamage: number;
  readonly futureMove: string | null;
  readonly futureTurns: number;
  /** The trainer's or the wild Pokémon's. */
  readonly gamesSide?: boolean;
  /** Turns left. */
  readonly lightScreen: number;
  /** The highest level at which a traded Pokémon obeys. */
  readonly obedienceLimit?: number;
  /** The player's, in a story battle. */
  readonly playersSide?: boolean;
  /** Turns left. */
  readonly reflect: number;
  /** Turns left. */
  readonly safeguard: number;
  readonly spikes: boolean;
  /** What the AI left as the type of the player's move, until the player next chooses one. */
  readonly strayType?: number;
}

export abstract class SideCells {
  /** @internal One bit for each hook point that what is set here calls for. `changed` works it out. */
  due: number;
  /** @internal */ set0: number;
  /** @internal */ legal: number;
  /** @internal */ _bench: number;
  /** @internal */ spent: string;
  /** @internal */ _choice: number;
  /** @internal */ _badgeStats: number;
  /** @internal */ _badgeTypes: number;
  /** @internal */ _disobeyedSlot: number;
  /** @internal */ _escapeTries: number;
  /** @internal */ _expSharers: number;
  /** @internal */ _futureDamage: number;
  /** @internal */ _futureMove: Move | undefined;
  /** @internal */ _futureTurns: number;
  /** @internal */ _lightScreen: number;
  /** @internal */ _obedienceLimit: number;
  /** @internal */ _reflect: number;
  /** @internal */ _safeguard: number;
  /** @internal */ _strayType: number;
  /** @internal The mods' variables. It is replaced and never changed, so that copies share it. */ mods: readonly number[];
  /** @internal */ readonly dues: ScopeDues;
  /** @internal */ abstract readonly dex: Dex;

  /** @internal */
  constructor(dues: ScopeDues) {
    this.due = 0;
    this.set0 = 0;
    this.legal = 0;
    this._bench = 0;
    this.spent = '';
    this._choice = 0;
    this._badgeStats = 0;
    this._badgeTypes = 0;
    this._disobeyedSlot = 0;
    this._escapeTries = 0;
    this._expSharers = 0;
    this._futureDamage = 0;
    this._futureMove = undefined;
    this._futureTurns = 0;
    this._lightScreen = 0;
    this._obedienceLimit = 0;
    this._reflect = 0;
    this._safeguard = 0;
    this._strayType = 0;
    this.mods = dues.zeros;
    this.dues = dues;
  }

  /** What the side chose for this turn. */
  get choice(): number {
    return this._choice;
  }

  set choice(value: number) {
    this._choice = checkInteger('choice', value, 0, 15);
  }

  /** One bit for each stat that a badge boosts. */
  get badgeStats(): number {
    return this._badgeStats;
  }

  set badgeStats(value: number) {
    this._badgeStats = checkInteger('badgeStats', value, 0, 255);
    this.mark0(0x1, value !== 0);
  }

  /** One bit for each type number that a badge boosts. */
  get badgeTypes(): number {
    return this._badgeTypes;
  }

  set badgeTypes(value: number) {
    this._badgeTypes = checkInteger('badgeTypes', value, 0, 268435455);
    this.mark0(0x2, value !== 0);
  }

  /** While its foe disobeys, the slot that was chosen, from 1. */
  get disobeyedSlot(): number {
    return this._disobeyedSlot;
  }

  set disobeyedSlot(value: number) {
    this._disobeyedSlot = checkInteger('disobeyedSlot', value, 0, 4);
    this.mark0(0x4, value !== 0);
  }

  /** Since the player last chose to fight. */
  get escapeTries(): number {
    return this._escapeTries;
  }

  set escapeTries(value: number) {
    this._escapeTries = checkInteger('escapeTries', value, 0, 255);
    this.mark0(0x8, value !== 0);
  }

  /** One bit for each member that has faced the present foe. */
  get expSharers(): number {
    return this._expSharers;
  }

  set expSharers(value: number) {
    this._expSharers = checkInteger('expSharers', value, 0, 255);
    this.mark0(0x10, value !== 0);
  }

  get futureDamage(): number {
    return this._futureDamage;
  }

  set futureDamage(value: number) {
    this._futureDamage = checkInteger('futureDamage', value, 0, 65535);
    this.mark0(0x20, value !== 0);
  }

  get futureMove(): Move | undefined {
    return this._futureMove;
  }

  set futureMove(value: Move | undefined) {
    this._futureMove = checkOptionalRow('futureMove', value, this.dex.move);
    this.mark0(0x40, value !== undefined);
  }

  get futureTurns(): number {
    return this._futureTurns;
  }

  set futureTurns(value: number) {
    this._futureTurns = checkInteger('futureTurns', value, 0, 255);
    this.mark0(0x80, value !== 0);
  }

  /** The trainer's or the wild Pokémon's. */
  get gamesSide(): boolean {
    return (this.set0 & 0x100) !== 0;
  }

  set gamesSide(value: boolean) {
    this.mark0(0x100, checkFlag('gamesSide', value));
  }

  /** Turns left. */
  get lightScreen(): number {
    return this._lightScreen;
  }

  set lightScreen(value: number) {
    this._lightScreen = checkInteger('lightScreen', value, 0, 255);
    this.mark0(0x200, value !== 0);
  }

  /** The highest level at which a traded Pokémon obeys. */
  get obedienceLimit(): number {
    return this._obedienceLimit;
  }

  set obedienceLimit(value: number) {
    this._obedienceLimit = checkInteger('obedienceLimit', value, 0, 255);
    this.mark0(0x400, value !== 0);
  }

  /** The player's, in a story battle. */
  get playersSide(): boolean {
    return (this.set0 & 0x800) !== 0;
  }

  set playersSide(value: boolean) {
    this.mark0(0x800, checkFlag('playersSide', value));
  }

  /** Turns left. */
  get reflect(): number {
    return this._reflect;
  }

  set reflect(value: number) {
    this._reflect = checkInteger('reflect', value, 0, 255);
    this.mark0(0x1000, value !== 0);
  }

  /** Turns left. */
  get safeguard(): number {
    return this._safeguard;
  }

  set safeguard(value: number) {
    this._safeguard = checkInteger('safeguard', value, 0, 255);
    this.mark0(0x2000, value !== 0);
  }

  get spikes(): boolean {
    return (this.set0 & 0x4000) !== 0;
  }

  set spikes(value: boolean) {
    this.mark0(0x4000, checkFlag('spikes', value));
  }

  /** What the AI left as the type of the player's move, until the player next chooses one. */
  get strayType(): number {
    return this._strayType;
  }

  set strayType(value: number) {
    this._strayType = checkInteger('strayType', value, 0, 32767);
    this.mark0(0x8000, value !== 0);
  }

  /** @internal */
  changing(): void {}

  /** @internal */ abstract changed(): void;

  /** @internal */
  private mark0(bit: number, isSet: boolean): void {
    if (((this.set0 & bit) !== 0) === isSet) return;
    this.set0 ^= bit;
    if ((this.dues.hooked.set0! & bit) !== 0) this.changed();
  }

  /** @internal Any of the game's. */
  hasVariablesSet(): boolean {
    return this.set0 !== 0;
  }

  /** @internal Any of the mods'. */
  hasModsSet(): boolean {
    return this.mods !== this.dues.zeros;
  }

  /** @internal */
  keepMods(values: readonly number[]): void {
    this.mods = values.some(Boolean) ? values : this.dues.zeros;
  }

  /** @internal The index of the next that is. */
  nextVariable(from: number): number {
    return Math.min(NO_VARIABLE, nextOfBits(this.set0, 0, from));
  }

  /** @internal */
  protected dueOfVariables(): number {
    return duesOfBits(this.set0, this.dues.game, 0) | (this.hasModsSet() ? duesOfMods(this.mods, this.dues.mods) : 0);
  }

  /** @internal */
  redrawSecrets(prng: Prng, ofMods: readonly Variable[]): void {
    if (this.hasModsSet()) this.mods = redrawMods(this.mods, ofMods, prng);
  }

  /** @internal */
  copyCells(other: SideCells): void {
    if ((this.set0 & 0xb6ff) !== 0 || (other.set0 & 0xb6ff) !== 0) this.copyCounts(other);
    this.due = other.due;
    this.set0 = other.set0;
    this.legal = other.legal;
    this._bench = other._bench;
    if (this.spent !== other.spent) this.spent = other.spent;
    this._choice = other._choice;
    if (this.mods !== other.mods) this.mods = other.mods;
  }

  /** @internal */
  private copyCounts(other: SideCells): void {
    this._badgeStats = other._badgeStats;
    this._badgeTypes = other._badgeTypes;
    this._disobeyedSlot = other._disobeyedSlot;
    this._escapeTries = other._escapeTries;
    this._expSharers = other._expSharers;
    this._futureDamage = other._futureDamage;
    if (this._futureMove !== other._futureMove) this._futureMove = other._futureMove;
    this._futureTurns = other._futureTurns;
    this._lightScreen = other._lightScreen;
    this._obedienceLimit = other._obedienceLimit;
    this._reflect = other._reflect;
    this._safeguard = other._safeguard;
    this._strayType = other._strayType;
  }

  /** @internal */
  listDifferences(other: SideCells, owner: number, into: DifferenceList): void {
    if (this.set0 !== other.set0) into.add(owner, 0, this.set0, other.set0);
    if (this.legal !== other.legal) into.add(owner, 1, this.legal, other.legal);
    if (this._bench !== other._bench) into.add(owner, 2, this._bench, other._bench);
    if (this.spent !== other.spent) into.add(owner, 3, this.spent, other.spent);
    if (this._choice !== other._choice) into.add(owner, 4, this._choice, other._choice);
    if (this._badgeStats !== other._badgeStats) into.add(owner, 5, this._badgeStats, other._badgeStats);
    if (this._badgeTypes !== other._badgeTypes) into.add(owner, 6, this._badgeTypes, other._badgeTypes);
    if (this._disobeyedSlot !== other._disobeyedSlot) into.add(owner, 7, this._disobeyedSlot, other._disobeyedSlot);
    if (this._escapeTries !== other._escapeTries) into.add(owner, 8, this._escapeTries, other._escapeTries);
    if (this._expSharers !== other._expSharers) into.add(owner, 9, this._expSharers, other._expSharers);
    if (this._futureDamage !== other._futureDamage) into.add(owner, 10, this._futureDamage, other._futureDamage);
    if (this._futureMove !== other._futureMove) into.add(owner, 11, this._futureMove, other._futureMove);
    if (this._futureTurns !== other._futureTurns) into.add(owner, 12, this._futureTurns, other._futureTurns);
    if (this._lightScreen !== other._lightScreen) into.add(owner, 13, this._lightScreen, other._lightScreen);
    if (this._obedienceLimit !== other._obedienceLimit)
      into.add(owner, 14, this._obedienceLimit, other._obedienceLimit);
    if (this._reflect !== other._reflect) into.add(owner, 15, this._reflect, other._reflect);
    if (this._safeguard !== other._safeguard) into.add(owner, 16, this._safeguard, other._safeguard);
    if (this._strayType !== other._strayType) into.add(owner, 17, this._strayType, other._strayType);
  }

  /** @internal */
  setCell(cell: number, value: unknown): void {
    switch (cell) {
      case 0:
        return void (this.set0 = value as number);
      case 1:
        return void (this.legal = value as number);
      case 2:
        return void (this._bench = value as number);
      case 3:
        return void (this.spent = value as string);
      case 4:
        return void (this._choice = value as number);
      case 5:
        return void (this._badgeStats = value as number);
      case 6:
        return void (this._badgeTypes = value as number);
      case 7:
        return void (this._disobeyedSlot = value as number);
      case 8:
        return void (this._escapeTries = value as number);
      case 9:
        return void (this._expSharers = value as number);
      case 10:
        return void (this._futureDamage = value as number);
      case 11:
        return void (this._futureMove = value as Move | undefined);
      case 12:
        return void (this._futureTurns = value as number);
      case 13:
        return void (this._lightScreen = value as number);
      case 14:
        return void (this._obedienceLimit = value as number);
      case 15:
        return void (this._reflect = value as number);
      case 16:
        return void (this._safeguard = value as number);
      case 17:
        return void (this._strayType = value as number);
    }
  }
}

/** @internal All that it stores, for `Object.assign` to put back. */
export function sideCells(owner: SideCells): Record<string, unknown> {
  return {
    due: owner.due,
    set0: owner.set0,
    legal: owner.legal,
    _bench: owner._bench,
    spent: owner.spent,
    _choice: owner._choice,
    _badgeStats: owner._badgeStats,
    _badgeTypes: owner._badgeTypes,
    _disobeyedSlot: owner._disobeyedSlot,
    _escapeTries: owner._escapeTries,
    _expSharers: owner._expSharers,
    _futureDamage: owner._futureDamage,
    _futureMove: owner._futureMove,
    _futureTurns: owner._futureTurns,
    _lightScreen: owner._lightScreen,
    _obedienceLimit: owner._obedienceLimit,
    _reflect: owner._reflect,
    _safeguard: owner._safeguard,
    _strayType: owner._strayType,
    mods: owner.mods,
  };
}

/** As a snapshot shows them. */
export interface FieldValues {
  readonly weatherTurns: number;
  /** The last damage worked out this turn. */
  readonly damage: number;
  /** Stays set if the move that rolled it ends early. */
  readonly critical: boolean;
  readonly turn: number;
  readonly turnLimit: number;
  readonly result: null | 'p1' | 'p2' | 'tie';
  readonly endReason: null | 'knockout' | 'turnLimit' | 'caught' | 'fled';
  /** The side that acts first this turn. */
  readonly firstSide: number;
  /** Why the turn waits for a switch. */
  readonly pause: '' | 'replacement' | 'batonPass' | 'uTurn' | 'shift' | 'cornered';
  /** After a replacement, the next stage between turns; after a move's, the commands left. */
  readonly resumeAt: number;
  /** While a story turn is paused, the player's place comes first, whoever counts as first. */
  readonly playerLeads?: boolean;
  /** The side whose move has paused. */
  readonly pausedSide: number;
  readonly keepsStaleFlags?: boolean;
  readonly playerIsMarked?: boolean;
  readonly staleFailure?: boolean;
  readonly staleMiss?: boolean;
}

export abstract class FieldCells {
  /** @internal One bit for each hook point that what is set here calls for. `changed` works it out. */
  due: number;
  /** @internal */ set0: number;
  /** @internal */ flags: number;
  /** @internal */ _weather: string;
  /** @internal */ _weatherTurns: number;
  /** @internal */ _damage: number;
  /** @internal */ _turn: number;
  /** @internal */ _turnLimit: number;
  /** @internal */ _result: number;
  /** @internal */ _endReason: number;
  /** @internal */ _firstSide: number;
  /** @internal */ _pause: number;
  /** @internal */ _resumeAt: number;
  /** @internal */ _pausedSide: number;
  /** @internal The mods' variables. It is replaced and never changed, so that copies share it. */ mods: readonly number[];
  /** @internal */ readonly dues: ScopeDues;
  /** @internal */ abstract readonly dex: Dex;

  /** @internal */
  constructor(dues: ScopeDues) {
    this.due = 0;
    this.set0 = 0;
    this.flags = 0;
    this._weather = '';
    this._weatherTurns = 0;
    this._damage = 0;
    this._turn = 0;
    this._turnLimit = 0;
    this._result = 0;
    this._endReason = 0;
    this._firstSide = 0;
    this._pause = 0;
    this._resumeAt = 0;
    this._pausedSide = 0;
    this.mods = dues.zeros;
    this.dues = dues;
  }

  get weatherTurns(): number {
    return this._weatherTurns;
  }

  set weatherTurns(value: number) {
    this._weatherTurns = checkInteger('weatherTurns', value, 0, 255);
  }

  /** The last damage worked out this turn. */
  get damage(): number {
    return this._damage;
  }

  set damage(value: number) {
    this._damage = checkInteger('damage', value, 0, 65535);
  }

  /** Stays set if the move that rolled it ends early. */
  get critical(): boolean {
    return (this.flags & 1) !== 0;
  }

  set critical(value: boolean) {
    this.flags = checkFlag('critical', value) ? this.flags | 1 : this.flags & ~1;
  }

  get turn(): number {
    return this._turn;
  }

  set turn(value: number) {
    this._turn = checkInteger('turn', value, 0, 1000000000);
  }

  get turnLimit(): number {
    return this._turnLimit;
  }

  set turnLimit(value: number) {
    this._turnLimit = checkInteger('turnLimit', value, 1, 1000000000);
  }

  get result(): undefined | 'p1' | 'p2' | 'tie' {
    return RESULT_VALUES[this._result]!;
  }

  set result(value: undefined | 'p1' | 'p2' | 'tie') {
    this._result =
      value === undefined
        ? 0
        : value === 'p1'
          ? 1
          : value === 'p2'
            ? 2
            : value === 'tie'
              ? 3
              : refuseWord('result', value, RESULT_VALUES);
  }

  get endReason(): undefined | 'knockout' | 'turnLimit' | 'caught' | 'fled' {
    return END_REASON_VALUES[this._endReason]!;
  }

  set endReason(value: undefined | 'knockout' | 'turnLimit' | 'caught' | 'fled') {
    this._endReason =
      value === undefined
        ? 0
        : value === 'knockout'
          ? 1
          : value === 'turnLimit'
            ? 2
            : value === 'caught'
              ? 3
              : value === 'fled'
                ? 4
                : refuseWord('endReason', value, END_REASON_VALUES);
  }

  /** The side that acts first this turn. */
  get firstSide(): number {
    return this._firstSide;
  }

  set firstSide(value: number) {
    this._firstSide = checkInteger('firstSide', value, 0, 1);
  }

  /** Why the turn waits for a switch. */
  get pause(): '' | 'replacement' | 'batonPass' | 'uTurn' | 'shift' | 'cornered' {
    return PAUSE_VALUES[this._pause]!;
  }

  set pause(value: '' | 'replacement' | 'batonPass' | 'uTurn' | 'shift' | 'cornered') {
    this._pause =
      value === ''
        ? 0
        : value === 'replacement'
          ? 1
          : value === 'batonPass'
            ? 2
            : value === 'uTurn'
              ? 3
              : value === 'shift'
                ? 4
                : value === 'cornered'
                  ? 5
                  : refuseWord('pause', value, PAUSE_VALUES);
  }

  /** After a replacement, the next stage between turns; after a move's, the commands left. */
  get resumeAt(): number {
    return this._resumeAt;
  }

  set resumeAt(value: number) {
    this._resumeAt = checkInteger('resumeAt', value, 0, 65535);
  }

  /** While a story turn is paused, the player's place comes first, whoever counts as first. */
  get playerLeads(): boolean {
    return (this.flags & 2) !== 0;
  }

  set playerLeads(value: boolean) {
    this.flags = checkFlag('playerLeads', value) ? this.flags | 2 : this.flags & ~2;
  }

  /** The side whose move has paused. */
  get pausedSide(): number {
    return this._pausedSide;
  }

  set pausedSide(value: number) {
    this._pausedSide = checkInteger('pausedSide', value, 0, 1);
  }

  get keepsStaleFlags(): boolean {
    return (this.set0 & 0x1) !== 0;
  }

  set keepsStaleFlags(value: boolean) {
    this.mark0(0x1, checkFlag('keepsStaleFlags', value));
  }

  get playerIsMarked(): boolean {
    return (this.set0 & 0x2) !== 0;
  }

  set playerIsMarked(value: boolean) {
    this.mark0(0x2, checkFlag('playerIsMarked', value));
  }

  get staleFailure(): boolean {
    return (this.set0 & 0x4) !== 0;
  }

  set staleFailure(value: boolean) {
    this.mark0(0x4, checkFlag('staleFailure', value));
  }

  get staleMiss(): boolean {
    return (this.set0 & 0x8) !== 0;
  }

  set staleMiss(value: boolean) {
    this.mark0(0x8, checkFlag('staleMiss', value));
  }

  /** @internal */
  changing(): void {}

  /** @internal */ abstract changed(): void;

  /** @internal */
  private mark0(bit: number, isSet: boolean): void {
    if (((this.set0 & bit) !== 0) === isSet) return;
    this.set0 ^= bit;
    if ((this.dues.hooked.set0! & bit) !== 0) this.changed();
  }

  /** @internal Any of the game's. */
  hasVariablesSet(): boolean {
    return this.set0 !== 0;
  }

  /** @internal Any of the mods'. */
  hasModsSet(): boolean {
    return this.mods !== this.dues.zeros;
  }

  /** @internal */
  keepMods(values: readonly number[]): void {
    this.mods = values.some(Boolean) ? values : this.dues.zeros;
  }

  /** @internal The index of the next that is. */
  nextVariable(from: number): number {
    return Math.min(NO_VARIABLE, nextOfBits(this.set0, 0, from));
  }

  /** @internal */
  protected dueOfVariables(): number {
    return duesOfBits(this.set0, this.dues.game, 0) | (this.hasModsSet() ? duesOfMods(this.mods, this.dues.mods) : 0);
  }

  /** @internal */
  redrawSecrets(prng: Prng, ofMods: readonly Variable[]): void {
    if (this.hasModsSet()) this.mods = redrawMods(this.mods, ofMods, prng);
  }

  /** @internal */
  copyCells(other: FieldCells): void {
    this.due = other.due;
    this.set0 = other.set0;
    this.flags = other.flags;
    if (this._weather !== other._weather) this._weather = other._weather;
    this._weatherTurns = other._weatherTurns;
    this._damage = other._damage;
    this._turn = other._turn;
    this._turnLimit = other._turnLimit;
    this._result = other._result;
    this._endReason = other._endReason;
    this._firstSide = other._firstSide;
    this._pause = other._pause;
    this._resumeAt = other._resumeAt;
    this._pausedSide = other._pausedSide;
    if (this.mods !== other.mods) this.mods = other.mods;
  }

  /** @internal */
  listDifferences(other: FieldCells, owner: number, into: DifferenceList): void {
    if (this.set0 !== other.set0) into.add(owner, 0, this.set0, other.set0);
    if (this.flags !== other.flags) into.add(owner, 1, this.flags, other.flags);
    if (this._weather !== other._weather) into.add(owner, 2, this._weather, other._weather);
    if (this._weatherTurns !== other._weatherTurns) into.add(owner, 3, this._weatherTurns, other._weatherTurns);
    if (this._damage !== other._damage) into.add(owner, 4, this._damage, other._damage);
    if (this._turn !== other._turn) into.add(owner, 5, this._turn, other._turn);
    if (this._turnLimit !== other._turnLimit) into.add(owner, 6, this._turnLimit, other._turnLimit);
    if (this._result !== other._result) into.add(owner, 7, this._result, other._result);
    if (this._endReason !== other._endReason) into.add(owner, 8, this._endReason, other._endReason);
    if (this._firstSide !== other._firstSide) into.add(owner, 9, this._firstSide, other._firstSide);
    if (this._pause !== other._pause) into.add(owner, 10, this._pause, other._pause);
    if (this._resumeAt !== other._resumeAt) into.add(owner, 11, this._resumeAt, other._resumeAt);
    if (this._pausedSide !== other._pausedSide) into.add(owner, 12, this._pausedSide, other._pausedSide);
  }

  /** @internal */
  setCell(cell: number, value: unknown): void {
    switch (cell) {
      case 0:
        return void (this.set0 = value as number);
      case 1:
        return void (this.flags = value as number);
      case 2:
        return void (this._weather = value as string);
      case 3:
        return void (this._weatherTurns = value as number);
      case 4:
        return void (this._damage = value as number);
      case 5:
        return void (this._turn = value as number);
      case 6:
        return void (this._turnLimit = value as number);
      case 7:
        return void (this._result = value as number);
      case 8:
        return void (this._endReason = value as number);
      case 9:
        return void (this._firstSide = value as number);
      case 10:
        return void (this._pause = value as number);
      case 11:
        return void (this._resumeAt = value as number);
      case 12:
        return void (this._pausedSide = value as number);
    }
  }
}

/** @internal All that it stores, for `Object.assign` to put back. */
export function fieldCells(owner: FieldCells): Record<string, unknown> {
  return {
    due: owner.due,
    set0: owner.set0,
    flags: owner.flags,
    _weather: owner._weather,
    _weatherTurns: owner._weatherTurns,
    _damage: owner._damage,
    _turn: owner._turn,
    _turnLimit: owner._turnLimit,
    _result: owner._result,
    _endReason: owner._endReason,
    _firstSide: owner._firstSide,
    _pause: owner._pause,
    _resumeAt: owner._resumeAt,
    _pausedSide: owner._pausedSide,
    mods: owner.mods,
  };
}

/** @internal */
export const ACCESS: PerScope<Readonly<Record<string, Access>>> = {
  pokemon: {
    seen: { stored: (owner) => (owner.seen ? 1 : 0), store: (owner, number) => (owner.seen = number === 1) },
    itemSeen: {
      stored: (owner) => (owner.itemSeen ? 1 : 0),
      store: (owner, number) => (owner.itemSeen = number === 1),
    },
    abilitySeen: {
      stored: (owner) => (owner.abilitySeen ? 1 : 0),
      store: (owner, number) => (owner.abilitySeen = number === 1),
    },
    movesSeen: { stored: (owner) => owner.movesSeen, store: (owner, number) => (owner.movesSeen = number) },
    attackTrained: { stored: (owner) => owner.attackTrained, store: (owner, number) => (owner.attackTrained = number) },
    backupDvs: { stored: (owner) => owner.backupDvs, store: (owner, number) => (owner.backupDvs = number) },
    defenseTrained: {
      stored: (owner) => owner.defenseTrained,
      store: (owner, number) => (owner.defenseTrained = number),
    },
    expGained: { stored: (owner) => owner.expGained, store: (owner, number) => (owner.expGained = number) },
    happinessGained: {
      stored: (owner) => owner.happinessGained,
      store: (owner, number) => (owner.happinessGained = number),
    },
    hpTrained: { stored: (owner) => owner.hpTrained, store: (owner, number) => (owner.hpTrained = number) },
    movesLearnt: { stored: (owner) => owner.movesLearnt, store: (owner, number) => (owner.movesLearnt = number) },
    sleepTurns: { stored: (owner) => owner.counts.sleepTurns, store: (owner, number) => (owner.sleepTurns = number) },
    sleptByRest: {
      stored: (owner) => (owner.sleptByRest ? 1 : 0),
      store: (owner, number) => (owner.sleptByRest = number === 1),
    },
    sleptSoFar: { stored: (owner) => owner.sleptSoFar, store: (owner, number) => (owner.sleptSoFar = number) },
    specialTrained: {
      stored: (owner) => owner.specialTrained,
      store: (owner, number) => (owner.specialTrained = number),
    },
    speedTrained: { stored: (owner) => owner.speedTrained, store: (owner, number) => (owner.speedTrained = number) },
  } satisfies Record<string, Access<PokemonCells>>,
  active: {
    selectedSlot: { stored: (owner) => owner.selectedSlot, store: (owner, number) => (owner.selectedSlot = number) },
    lastMove: {
      stored: (owner) => owner.lastMove?.number ?? 0,
      store: (owner, number) => (owner.lastMove = owner.dex.move.at(number)),
    },
    lastSeenMove: {
      stored: (owner) => owner.lastSeenMove?.number ?? 0,
      store: (owner, number) => (owner.lastSeenMove = owner.dex.move.at(number)),
    },
    selectedMove: {
      stored: (owner) => owner.selectedMove?.number ?? 0,
      store: (owner, number) => (owner.selectedMove = owner.dex.move.at(number)),
    },
    calledMove: {
      stored: (owner) => (owner.calledMove ? 1 : 0),
      store: (owner, number) => (owner.calledMove = number === 1),
    },
    attract: { stored: (owner) => (owner.attract ? 1 : 0), store: (owner, number) => (owner.attract = number === 1) },
    disableTurns: { stored: (owner) => owner._disableTurns, store: (owner, number) => (owner.disableTurns = number) },
    disabledSlot: { stored: (owner) => owner.disabledSlot, store: (owner, number) => (owner.disabledSlot = number) },
    encoreTurns: { stored: (owner) => owner._encoreTurns, store: (owner, number) => (owner.encoreTurns = number) },
    happinessGainedOnEntering: {
      stored: (owner) => owner.happinessGainedOnEntering,
      store: (owner, number) => (owner.happinessGainedOnEntering = number),
    },
    transform: {
      stored: (owner) => (owner.transform ? 1 : 0),
      store: (owner, number) => (owner.transform = number === 1),
    },
    wrapTurns: { stored: (owner) => owner._wrapTurns, store: (owner, number) => (owner.wrapTurns = number) },
    bideDamage: { stored: (owner) => owner.bideDamage, store: (owner, number) => (owner.bideDamage = number) },
    bideTurns: { stored: (owner) => owner._bideTurns, store: (owner, number) => (owner.bideTurns = number) },
    charging: {
      stored: (owner) => (owner.charging ? 1 : 0),
      store: (owner, number) => (owner.charging = number === 1),
    },
    confusion: {
      stored: (owner) => (owner.confusion ? 1 : 0),
      store: (owner, number) => (owner.confusion = number === 1),
    },
    curse: { stored: (owner) => (owner.curse ? 1 : 0), store: (owner, number) => (owner.curse = number === 1) },
    defenseCurl: {
      stored: (owner) => (owner.defenseCurl ? 1 : 0),
      store: (owner, number) => (owner.defenseCurl = number === 1),
    },
    destinyBond: {
      stored: (owner) => (owner.destinyBond ? 1 : 0),
      store: (owner, number) => (owner.destinyBond = number === 1),
    },
    endure: { stored: (owner) => (owner.endure ? 1 : 0), store: (owner, number) => (owner.endure = number === 1) },
    flinch: { stored: (owner) => (owner.flinch ? 1 : 0), store: (owner, number) => (owner.flinch = number === 1) },
    focusEnergy: {
      stored: (owner) => (owner.focusEnergy ? 1 : 0),
      store: (owner, number) => (owner.focusEnergy = number === 1),
    },
    foresight: {
      stored: (owner) => (owner.foresight ? 1 : 0),
      store: (owner, number) => (owner.foresight = number === 1),
    },
    furyCutterHits: {
      stored: (owner) => owner.furyCutterHits,
      store: (owner, number) => (owner.furyCutterHits = number),
    },
    hasXAccuracy: {
      stored: (owner) => (owner.hasXAccuracy ? 1 : 0),
      store: (owner, number) => (owner.hasXAccuracy = number === 1),
    },
    hiding: {
      stored: (owner) => HIDING_VALUES.indexOf(owner.hiding),
      store: (owner, number) => (owner.hiding = HIDING_VALUES[number]!),
    },
    inLoop: { stored: (owner) => (owner.inLoop ? 1 : 0), store: (owner, number) => (owner.inLoop = number === 1) },
    leechSeed: {
      stored: (owner) => (owner.leechSeed ? 1 : 0),
      store: (owner, number) => (owner.leechSeed = number === 1),
    },
    lockOn: { stored: (owner) => (owner.lockOn ? 1 : 0), store: (owner, number) => (owner.lockOn = number === 1) },
    meanLook: {
      stored: (owner) => (owner.meanLook ? 1 : 0),
      store: (owner, number) => (owner.meanLook = number === 1),
    },
    minimized: {
      stored: (owner) => (owner.minimized ? 1 : 0),
      store: (owner, number) => (owner.minimized = number === 1),
    },
    mist: { stored: (owner) => (owner.mist ? 1 : 0), store: (owner, number) => (owner.mist = number === 1) },
    movesBegun: { stored: (owner) => owner.movesBegun, store: (owner, number) => (owner.movesBegun = number) },
    nightmare: {
      stored: (owner) => (owner.nightmare ? 1 : 0),
      store: (owner, number) => (owner.nightmare = number === 1),
    },
    perishTurns: { stored: (owner) => owner.perishTurns, store: (owner, number) => (owner.perishTurns = number) },
    protect: { stored: (owner) => (owner.protect ? 1 : 0), store: (owner, number) => (owner.protect = number === 1) },
    protectStreak: { stored: (owner) => owner.protectStreak, store: (owner, number) => (owner.protectStreak = number) },
    rage: { stored: (owner) => (owner.rage ? 1 : 0), store: (owner, number) => (owner.rage = number === 1) },
    rageHits: { stored: (owner) => owner.rageHits, store: (owner, number) => (owner.rageHits = number) },
    rampageTurns: { stored: (owner) => owner._rampageTurns, store: (owner, number) => (owner.rampageTurns = number) },
    recharge: {
      stored: (owner) => (owner.recharge ? 1 : 0),
      store: (owner, number) => (owner.recharge = number === 1),
    },
    rolloutHits: { stored: (owner) => owner.rolloutHits, store: (owner, number) => (owner.rolloutHits = number) },
    shownMove1: {
      stored: (owner) => owner.shownMove1?.number ?? 0,
      store: (owner, number) => (owner.shownMove1 = owner.dex.move.at(number)),
    },
    shownMove2: {
      stored: (owner) => owner.shownMove2?.number ?? 0,
      store: (owner, number) => (owner.shownMove2 = owner.dex.move.at(number)),
    },
    shownMove3: {
      stored: (owner) => owner.shownMove3?.number ?? 0,
      store: (owner, number) => (owner.shownMove3 = owner.dex.move.at(number)),
    },
    shownMove4: {
      stored: (owner) => owner.shownMove4?.number ?? 0,
      store: (owner, number) => (owner.shownMove4 = owner.dex.move.at(number)),
    },
    substitute: { stored: (owner) => owner.substitute, store: (owner, number) => (owner.substitute = number) },
    toxic: { stored: (owner) => (owner.toxic ? 1 : 0), store: (owner, number) => (owner.toxic = number === 1) },
    confusionTurns: {
      stored: (owner) => owner._confusionTurns,
      store: (owner, number) => (owner.confusionTurns = number),
    },
    effectErased: {
      stored: (owner) => (owner.effectErased ? 1 : 0),
      store: (owner, number) => (owner.effectErased = number === 1),
    },
    justFrozen: {
      stored: (owner) => (owner.justFrozen ? 1 : 0),
      store: (owner, number) => (owner.justFrozen = number === 1),
    },
    toxicTurns: { stored: (owner) => owner.toxicTurns, store: (owner, number) => (owner.toxicTurns = number) },
    wrapMove: {
      stored: (owner) => owner.wrapMove?.number ?? 0,
      store: (owner, number) => (owner.wrapMove = owner.dex.move.at(number)),
    },
  } satisfies Record<string, Access<BattlerCells>>,
  side: {
    choice: { stored: (owner) => owner.choice, store: (owner, number) => (owner.choice = number) },
    badgeStats: { stored: (owner) => owner.badgeStats, store: (owner, number) => (owner.badgeStats = number) },
    badgeTypes: { stored: (owner) => owner.badgeTypes, store: (owner, number) => (owner.badgeTypes = number) },
    disobeyedSlot: { stored: (owner) => owner.disobeyedSlot, store: (owner, number) => (owner.disobeyedSlot = number) },
    escapeTries: { stored: (owner) => owner.escapeTries, store: (owner, number) => (owner.escapeTries = number) },
    expSharers: { stored: (owner) => owner.expSharers, store: (owner, number) => (owner.expSharers = number) },
    futureDamage: { stored: (owner) => owner.futureDamage, store: (owner, number) => (owner.futureDamage = number) },
    futureMove: {
      stored: (owner) => owner.futureMove?.number ?? 0,
      store: (owner, number) => (owner.futureMove = owner.dex.move.at(number)),
    },
    futureTurns: { stored: (owner) => owner.futureTurns, store: (owner, number) => (owner.futureTurns = number) },
    gamesSide: {
      stored: (owner) => (owner.gamesSide ? 1 : 0),
      store: (owner, number) => (owner.gamesSide = number === 1),
    },
    lightScreen: { stored: (owner) => owner.lightScreen, store: (owner, number) => (owner.lightScreen = number) },
    obedienceLimit: {
      stored: (owner) => owner.obedienceLimit,
      store: (owner, number) => (owner.obedienceLimit = number),
    },
    playersSide: {
      stored: (owner) => (owner.playersSide ? 1 : 0),
      store: (owner, number) => (owner.playersSide = number === 1),
    },
    reflect: { stored: (owner) => owner.reflect, store: (owner, number) => (owner.reflect = number) },
    safeguard: { stored: (owner) => owner.safeguard, store: (owner, number) => (owner.safeguard = number) },
    spikes: { stored: (owner) => (owner.spikes ? 1 : 0), store: (owner, number) => (owner.spikes = number === 1) },
    strayType: { stored: (owner) => owner.strayType, store: (owner, number) => (owner.strayType = number) },
  } satisfies Record<string, Access<SideCells>>,
  field: {
    weatherTurns: { stored: (owner) => owner.weatherTurns, store: (owner, number) => (owner.weatherTurns = number) },
    damage: { stored: (owner) => owner.damage, store: (owner, number) => (owner.damage = number) },
    critical: {
      stored: (owner) => (owner.critical ? 1 : 0),
      store: (owner, number) => (owner.critical = number === 1),
    },
    turn: { stored: (owner) => owner.turn, store: (owner, number) => (owner.turn = number) },
    turnLimit: { stored: (owner) => owner.turnLimit, store: (owner, number) => (owner.turnLimit = number) },
    result: {
      stored: (owner) => RESULT_VALUES.indexOf(owner.result),
      store: (owner, number) => (owner.result = RESULT_VALUES[number]!),
    },
    endReason: {
      stored: (owner) => END_REASON_VALUES.indexOf(owner.endReason),
      store: (owner, number) => (owner.endReason = END_REASON_VALUES[number]!),
    },
    firstSide: { stored: (owner) => owner.firstSide, store: (owner, number) => (owner.firstSide = number) },
    pause: {
      stored: (owner) => PAUSE_VALUES.indexOf(owner.pause),
      store: (owner, number) => (owner.pause = PAUSE_VALUES[number]!),
    },
    resumeAt: { stored: (owner) => owner.resumeAt, store: (owner, number) => (owner.resumeAt = number) },
    playerLeads: {
      stored: (owner) => (owner.playerLeads ? 1 : 0),
      store: (owner, number) => (owner.playerLeads = number === 1),
    },
    pausedSide: { stored: (owner) => owner.pausedSide, store: (owner, number) => (owner.pausedSide = number) },
    keepsStaleFlags: {
      stored: (owner) => (owner.keepsStaleFlags ? 1 : 0),
      store: (owner, number) => (owner.keepsStaleFlags = number === 1),
    },
    playerIsMarked: {
      stored: (owner) => (owner.playerIsMarked ? 1 : 0),
      store: (owner, number) => (owner.playerIsMarked = number === 1),
    },
    staleFailure: {
      stored: (owner) => (owner.staleFailure ? 1 : 0),
      store: (owner, number) => (owner.staleFailure = number === 1),
    },
    staleMiss: {
      stored: (owner) => (owner.staleMiss ? 1 : 0),
      store: (owner, number) => (owner.staleMiss = number === 1),
    },
  } satisfies Record<string, Access<FieldCells>>,
};

/** @internal */
export function statIn(stats: Readonly<Record<Stat, number>>, stat: Stat): number {
  if (stat === 'attack') return stats.attack;
  if (stat === 'defense') return stats.defense;
  if (stat === 'speed') return stats.speed;
  if (stat === 'spAttack') return stats.spAttack;
  if (stat === 'spDefense') return stats.spDefense;
  return refuseValue('A stat', stat, 'one of attack, defense, speed, spAttack, spDefense');
}

/** @internal */
export function storeStat(stats: Record<Stat, number>, stat: Stat, value: number): number {
  if (stat === 'attack') return (stats.attack = value);
  if (stat === 'defense') return (stats.defense = value);
  if (stat === 'speed') return (stats.speed = value);
  if (stat === 'spAttack') return (stats.spAttack = value);
  if (stat === 'spDefense') return (stats.spDefense = value);
  return refuseValue('A stat', stat, 'one of attack, defense, speed, spAttack, spDefense');
}

/** @internal */
export function shiftOf(stage: Stage): number {
  if (stage === 'attack') return 0;
  if (stage === 'defense') return 4;
  if (stage === 'speed') return 8;
  if (stage === 'spAttack') return 12;
  if (stage === 'spDefense') return 16;
  if (stage === 'accuracy') return 20;
  if (stage === 'evasion') return 24;
  return refuseValue('A stage', stage, 'one of attack, defense, speed, spAttack, spDefense, accuracy, evasion');
}

/** One move's scratch values. */
export abstract class WorkingValues {
  move: Move;
  type: Type;
  power: number;
  /** Out of 256, with 255 for a sure hit. */
  accuracy: number;
  /** With `defense` and `level`, what `damageStats` gives the formula. */
  attack: number;
  defense: number;
  level: number;
  /** The type multiplier in tenths. */
  effectiveness: number;
  missed: boolean;
  /** The side effect's roll failed. */
  effectFailed: boolean;
  /** A `targeted` hook has blocked it, which is a miss too. */
  blocked: boolean;
  /** `checkHit` has spent a Lock-On. */
  lockedOn: boolean;
  /** A hit has broken the target's substitute. */
  brokeSubstitute: boolean;
  /** Hits landed so far. */
  hits: number;
  /** Those that a multi-hit move has yet to try. */
  hitsLeft: number;
  /** @internal One of `Origin`. */
  origin: number;
  /** @internal The next step's place in the program. */
  place: number;
  /** @internal */
  jumps: number;

  /** @internal */
  constructor(move: Move) {
    this.move = move;
    this.type = move.type;
    this.power = move.power;
    this.accuracy = move.accuracyByte;
    this.attack = 1;
    this.defense = 1;
    this.level = 1;
    this.effectiveness = 10;
    this.missed = false;
    this.effectFailed = false;
    this.blocked = false;
    this.lockedOn = false;
    this.brokeSubstitute = false;
    this.hits = 0;
    this.hitsLeft = 0;
    this.origin = 0;
    this.place = move.entry;
    this.jumps = 0;
  }

  /** @internal Starts them afresh, at the top of the list of a move. */
  beginMove(move: Move): void {
    this.move = move;
    this.type = move.type;
    this.power = move.power;
    this.accuracy = move.accuracyByte;
    this.attack = 1;
    this.defense = 1;
    this.level = 1;
    this.effectiveness = 10;
    this.missed = false;
    this.effectFailed = false;
    this.blocked = false;
    this.lockedOn = false;
    this.brokeSubstitute = false;
    this.hits = 0;
    this.hitsLeft = 0;
    this.origin = 0;
    this.place = move.entry;
    this.jumps = 0;
  }

  /** @internal They are plain properties, for speed, so a mod's writes are checked afterwards. `known` is a good move. */
  checkWorkingValues(dex: Dex, known: Move): void {
    if (this.move !== known) checkRow('turn.move', this.move, dex.move);
    if (this.type !== known.type) checkRow('turn.type', this.type, dex.type);
    if ((this.power & 0xffff) !== this.power) checkInteger('turn.power', this.power, 0, 0xffff);
    if ((this.accuracy & 0xffff) !== this.accuracy) checkInteger('turn.accuracy', this.accuracy, 0, 0xffff);
    if ((this.attack & 0xffff) !== this.attack) checkInteger('turn.attack', this.attack, 0, 0xffff);
    if ((this.defense & 0xffff) !== this.defense) checkInteger('turn.defense', this.defense, 0, 0xffff);
    if ((this.level & 0xffff) !== this.level) checkInteger('turn.level', this.level, 0, 0xffff);
    if ((this.effectiveness & 0xffff) !== this.effectiveness)
      checkInteger('turn.effectiveness', this.effectiveness, 0, 0xffff);
    if (this.missed !== false) checkFlag('turn.missed', this.missed);
    if (this.effectFailed !== false) checkFlag('turn.effectFailed', this.effectFailed);
    if (this.blocked !== false) checkFlag('turn.blocked', this.blocked);
    if (this.lockedOn !== false) checkFlag('turn.lockedOn', this.lockedOn);
    if (this.brokeSubstitute !== false) checkFlag('turn.brokeSubstitute', this.brokeSubstitute);
    if ((this.hits & 0xffff) !== this.hits) checkInteger('turn.hits', this.hits, 0, 0xffff);
    if ((this.hitsLeft & 0xffff) !== this.hitsLeft) checkInteger('turn.hitsLeft', this.hitsLeft, 0, 0xffff);
  }

  /** @internal Returns where the next value goes. */
  listCells(into: unknown[], at: number): number {
    into[at++] = this.move;
    into[at++] = this.type;
    into[at++] = this.power;
    into[at++] = this.accuracy;
    into[at++] = this.attack;
    into[at++] = this.defense;
    into[at++] = this.level;
    into[at++] = this.effectiveness;
    into[at++] = this.missed;
    into[at++] = this.effectFailed;
    into[at++] = this.blocked;
    into[at++] = this.lockedOn;
    into[at++] = this.brokeSubstitute;
    into[at++] = this.hits;
    into[at++] = this.hitsLeft;
    into[at++] = this.origin;
    into[at++] = this.place;
    into[at++] = this.jumps;
    return at;
  }

  /** @internal */
  takeCells(from: readonly unknown[], at: number): number {
    this.move = from[at++] as Move;
    this.type = from[at++] as Type;
    this.power = from[at++] as number;
    this.accuracy = from[at++] as number;
    this.attack = from[at++] as number;
    this.defense = from[at++] as number;
    this.level = from[at++] as number;
    this.effectiveness = from[at++] as number;
    this.missed = from[at++] as boolean;
    this.effectFailed = from[at++] as boolean;
    this.blocked = from[at++] as boolean;
    this.lockedOn = from[at++] as boolean;
    this.brokeSubstitute = from[at++] as boolean;
    this.hits = from[at++] as number;
    this.hitsLeft = from[at++] as number;
    this.origin = from[at++] as number;
    this.place = from[at++] as number;
    this.jumps = from[at++] as number;
    return at;
  }
}
