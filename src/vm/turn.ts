import { freeze } from 'immer';
import { type Dex, type Move, NEUTRAL, type Type } from '../data/dex.js';
import { Gen2Error } from '../data/errors.js';
import type { Quirks } from '../data/quirks.js';
import { type BattleEvent, FAIL_REASONS, type FailReason, type Json, type ShownStatus } from '../events/types.js';
import type { Battler } from '../state/battler.js';
import { checkInteger, checkOneOf, checkText, refuseValue, saturate } from '../state/codec.js';
import { MAX_STAGE, type Stage, type Stat, type Status } from '../state/declarations.js';
import { Dice } from '../state/dice.js';
import type { Field } from '../state/field.js';
import { type Scope, SCOPES } from '../state/field-types.js';
import { PLACES } from '../state/layout.js';
import type { Pokemon } from '../state/pokemon.js';
import { MAX_TURNS, packSecret } from '../state/secret.js';
import type { OperandValue } from './commands.js';
import { POINTS } from './hook-points.js';
import { modify, notify } from './hooks.js';
import { beginMove, type CommandWatcher, interpret, loadMove, Pausing, spendBudget, stepsLeft } from './interpreter.js';
import { END, type Program } from './program.js';
import { sendOut } from './send-out.js';
import { recalculateStats } from './stats.js';
import { cureStatus, setStatus } from './status.js';

const DAMAGE = PLACES.field.damage.offset;

const ITEM_ACTIONS = ['used', 'consumed'] as const;

/** `Math.min` would take V8 through floating point. */
const atMost = (value: number, limit: number): number => (value < limit ? value : limit);

function checkCondition(condition: string, scope: Scope): void {
  checkText('A condition', condition);
  checkOneOf('A scope', scope, SCOPES);
}

/** One use of one move, and all that a command or hook can read and do. */
export class Gen2Turn {
  readonly field: Field;
  readonly dex: Dex;
  readonly quirks: Quirks;
  user: Battler;
  target: Battler;

  // The move's working values. They start afresh with each move, so they are no part of the battle's state.
  move: Move;
  type: Type;
  power = 0;
  /** Out of 256, with 255 for a sure hit. */
  accuracy = 0;
  /** The three figures that `damageStats` gives the formula. */
  attack = 1;
  defense = 1;
  level = 1;
  /** The type multiplier in tenths. */
  effectiveness = NEUTRAL;
  missed = false;
  /** The side effect's roll failed. */
  effectFailed = false;
  /** `checkHit` spent a Lock-On. */
  lockedOn = false;
  brokeSubstitute = false;
  /** Hits landed so far, and those that a multi-hit move has yet to try. */
  hits = 0;
  hitsLeft = 0;

  /** The step's events, or undefined when nobody watches: `turn.events?.push(…)` then builds nothing. */
  events: BattleEvent[] | undefined = undefined;

  /** @internal */ readonly program: Program;
  /** @internal */ readonly cells: Int32Array;
  /** @internal */ readonly dice: Dice;
  /** @internal */ readonly p1: Battler;
  /** @internal */ readonly p2: Battler;
  /** @internal The next step's place in the program. */ place = END;
  /** @internal */ jumps = 0;
  /** @internal */ inMove = false;
  /** @internal */ pausing: Pausing = Pausing.barred;
  /** @internal */ watcher: CommandWatcher | undefined = undefined;

  /** @internal */
  constructor(program: Program, field: Field) {
    this.program = program;
    this.field = field;
    this.cells = field.cells;
    this.dex = field.dex;
    this.quirks = program.quirks;
    this.dice = new Dice(field.cells);
    this.user = this.p1 = field.p1.active;
    this.target = this.p2 = field.p2.active;
    this.move = field.dex.struggle;
    this.type = this.move.type;
  }

  /** @internal */
  face(user: Battler): void {
    this.user = user;
    this.target = user.foe;
  }

  /** The damage worked out so far. It outlives the move, for Counter. */
  get damage(): number {
    return this.cells[DAMAGE]!;
  }

  set damage(damage: number) {
    this.cells[DAMAGE] = saturate('damage', damage);
  }

  get critical(): boolean {
    return this.field.critical;
  }

  set critical(critical: boolean) {
    this.field.critical = critical;
  }

  get userMovesFirst(): boolean {
    return this.field.firstSide === this.user.side.index;
  }

  // Rolls. Each has a name and known odds, so that it can be replayed, forced and enumerated.

  chance(name: string, times: number, outOf: number): boolean {
    return this.dice.chance(name, this.user.side.index, times, outOf);
  }

  range(name: string, low: number, high: number): number {
    return this.dice.range(name, this.user.side.index, low, high);
  }

  pick<T>(name: string, values: readonly T[], weights?: readonly number[]): T {
    return this.dice.pick(name, this.user.side.index, values, weights);
  }

  /** One of the values that fit, each as likely as the next. With none, it rolls nothing and returns undefined. */
  pickFitting<T>(name: string, values: readonly T[], fits: (value: T, turn: Gen2Turn) => boolean): T | undefined {
    for (const value of values) {
      if (fits(value, this)) return this.dice.pickFitting(name, this.user.side.index, values, fits, this);
    }
    return undefined;
  }

  /** Like `range`, for a duration that players cannot see, so that a fork redraws it. Store it in a countdown. */
  secretTurns(name: string, low: number, high: number): number {
    return packSecret(
      this.range(name, checkInteger(name, low, 1, MAX_TURNS), checkInteger(name, high, low, MAX_TURNS)),
      low,
      high,
    );
  }

  // Changes to the battle. Each reports itself.

  /** Takes HP directly, past any substitute, and returns how much there was to take. */
  hurt(battler: Battler, amount: number, cause: string): number {
    checkText('A cause', cause);
    const lost = atMost(saturate('The HP to take', amount), battler.hp);
    if (lost === 0) return 0;
    const hp = battler.hp - lost;
    battler.storeHp(hp);
    this.events?.push({ type: 'damage', side: battler.side.index, amount: lost, hp, maxHp: battler.maxHp, cause });
    return lost;
  }

  /** Restores HP, and returns how much there was room for. */
  heal(battler: Battler, amount: number, cause: string): number {
    checkText('A cause', cause);
    const gained = atMost(saturate('The HP to restore', amount), battler.maxHp - battler.hp);
    if (gained === 0) return 0;
    const hp = battler.hp + gained;
    battler.storeHp(hp);
    this.events?.push({ type: 'heal', side: battler.side.index, amount: gained, hp, maxHp: battler.maxHp, cause });
    return gained;
  }

  /** Replaces its status, unless an `allowStatus` hook refuses. It checks no immunity: the `inflict` command does. */
  setStatus(battler: Battler, status: Exclude<ShownStatus, ''>): boolean {
    return setStatus(this, battler, status);
  }

  /** Like the cartridge, it leaves a stat that the status lowered as it is: follow it with `recalculateStats`. */
  cureStatus(who: Battler | Pokemon, cause: string): void {
    cureStatus(this, who, checkText('A cause', cause));
  }

  /** Stores a stage and reports any change. The stored stats follow only with `recalculateStats`. */
  setStage(battler: Battler, stat: Stage, stage: number): void {
    const change = stage - battler.stage(stat);
    if (change === 0) return;
    battler.storeStage(stat, stage);
    this.events?.push({ type: 'stage', side: battler.side.index, stat, change, stage });
  }

  /** Moves a stage as far as it can go, updates the stats, and returns how far it went. */
  changeStage(battler: Battler, stat: Stage, by: number): number {
    const before = battler.stage(stat);
    const after = Math.max(-MAX_STAGE, Math.min(MAX_STAGE, before + checkInteger('A stage change', by, -12, 12)));
    this.setStage(battler, stat, after);
    if (after !== before && stat !== 'accuracy' && stat !== 'evasion') recalculateStats(battler);
    return after - before;
  }

  /** Works the stored stats out again from the raw stats, the stages and the status. */
  recalculateStats(battler: Battler): void {
    recalculateStats(battler);
  }

  /** A stat as damage and move order see it: `stored` with the `stat` hooks applied. */
  statOf(battler: Battler, stat: Stat, stored = battler.stat(stat)): number {
    return modify(this, POINTS.stat, battler, stored, stat);
  }

  /** The type chart's multiplier for an attack on a Pokémon, such as 0.5 or 4. Foresight does not count. */
  matchup(type: Type | string, { firstType, secondType }: Battler): number {
    const { against } = typeof type === 'string' ? this.dex.type.get(type) : type;
    const tenths = (defending: Type): number => against[defending.number]?.tenths ?? NEUTRAL;
    return (tenths(firstType) * (secondType === firstType ? NEUTRAL : tenths(secondType))) / NEUTRAL ** 2;
  }

  /** Breaks off whatever it was in the middle of, as losing a turn does. */
  interrupt(battler: Battler): void {
    if (!battler.mayHaveConditions) return;
    if (battler.bideTurns > 0) battler.bideTurns = 0;
    if (battler.rampageTurns > 0) battler.rampageTurns = 0;
    if (battler.hiding !== '') battler.hiding = '';
    if (battler.rolloutHits > 0) battler.rolloutHits = 0;
    if (battler.furyCutterHits > 0) battler.furyCutterHits = 0;
    if (battler.charging) battler.charging = false;
  }

  /** Shows the held item at work. */
  useItem(battler: Battler, action: (typeof ITEM_ACTIONS)[number] = 'used'): void {
    checkOneOf("An item's action", action, ITEM_ACTIONS);
    const { item } = battler;
    if (!item) return;
    battler.pokemon.itemSeen = true;
    if (action === 'consumed') battler.item = undefined;
    this.events?.push({ type: 'item', side: battler.side.index, item: item.name, action });
  }

  /** Drags a party member from the bench onto the field, as Roar does. */
  forceSwitch(battler: Battler, slot: number): void {
    if (!(battler.side.bench & (1 << checkInteger('A party slot', slot, 0, 5)))) {
      refuseValue('The slot to switch to', slot, 'that of a benched Pokémon with HP');
    }
    sendOut(this, battler, slot, 'forced');
  }

  // The hook points inside a move, for the commands that own them.

  modifyCritical(stage: number): number {
    return modify(this, POINTS.critical, this.user, stage);
  }

  modifyDamage(damage: number): number {
    return modify(this, POINTS.damage, this.user, damage);
  }

  modifyAccuracy(accuracy: number): number {
    return modify(this, POINTS.evasion, this.target, modify(this, POINTS.accuracy, this.user, accuracy));
  }

  modifyDamageTaken(damage: number): number {
    return modify(this, POINTS.damageTaken, this.target, damage);
  }

  notifyScaledStats(): void {
    notify(this, POINTS.scaledStats, this.target);
  }

  notifyDamage(lost: number): void {
    notify(this, POINTS.afterDamage, this.target, lost);
    notify(this, POINTS.damageDealt, this.user, lost);
  }

  notifyAfflicted(by: Status | 'confusion'): void {
    notify(this, POINTS.afflicted, this.target, by);
  }

  // Events. Their arguments are checked even when nobody watches, so that subscribing changes nothing.

  /** Reports that the user's move did nothing. The list goes on. */
  fail(reason: FailReason = 'failed'): void {
    checkOneOf('A reason to fail', reason, FAIL_REASONS);
    this.events?.push({ type: 'fail', side: this.user.side.index, reason });
  }

  /** Reports why the user cannot move, and returns false for a `beforeMove` hook to return. */
  cant(reason: string): false {
    checkText('A reason', reason);
    this.events?.push({ type: 'cant', side: this.user.side.index, reason });
    return false;
  }

  started(battler: Battler, condition: string, scope: Scope = 'active'): void {
    checkCondition(condition, scope);
    this.events?.push({ type: 'conditionStart', side: battler.side.index, scope, condition });
  }

  ended(battler: Battler, condition: string, scope: Scope = 'active'): void {
    checkCondition(condition, scope);
    this.events?.push({ type: 'conditionEnd', side: battler.side.index, scope, condition });
  }

  activated(battler: Battler, effect: string, detail: string | number | null = null): void {
    checkText('An effect', effect);
    if (detail !== null && !Number.isFinite(detail)) checkText('A detail that is no number', detail);
    this.events?.push({ type: 'activate', side: battler.side.index, effect, detail });
  }

  /** Shows a message. `{user}` and `{target}` stand for their names. */
  say(text: string): void {
    checkText('A message', text);
    this.events?.push({
      type: 'message',
      text: text.replace(/\{(user|target)\}/g, (_, who: 'user' | 'target') => this[who].name),
    });
  }

  /** Sends an event of the mod's own. `data` is copied as JSON, so that a handler gets nothing that can write. */
  emit(name: string, data: Json = null): void {
    checkText("An event's name", name);
    const json = checkText("An event's data as JSON", JSON.stringify(data));
    this.events?.push({ type: 'custom', name, data: freeze(JSON.parse(json) as Json, true) });
  }

  // Control of the list.

  /** Ends the move once this command returns. */
  end(): void {
    this.place = END;
  }

  /** Goes on from a place that a `label` operand gave. */
  jump(place: number): void {
    spendBudget(this);
    this.place = checkInteger('A place to jump to', place, 1, this.program.steps.length - 1);
  }

  /** Runs another command, such as `turn.run('lowerStat', 'speed', 1)`. */
  run(command: string, ...operands: OperandValue[]): void {
    this.program.link([command, ...operands])(this);
  }

  /** Leaves this list for another move's, as Metronome does. The called move costs no PP. */
  callMove(move: Move | string): void {
    const called = typeof move === 'string' ? this.dex.move.get(move) : move;
    spendBudget(this);
    this.user.selectedMove = called;
    this.user.calledMove = true;
    loadMove(this, called);
  }

  /** From a hook outside any move: runs a move's list now, as Future Sight does when it lands. */
  runMove(move: Move): void {
    if (this.inMove) throw new Gen2Error('invalid_value', 'runMove cannot start a move inside another: use callMove');
    beginMove(this, move);
    interpret(this);
  }

  /**
   * Pauses the turn, once this command returns, for the user's side to choose who comes in; the list then goes on.
   * Returns false, and does nothing, when there is nobody to choose, the move is not the user's own action,
   * it has paused once already, or a U-turn has just won the battle.
   */
  requestSwitch(kind: 'uTurn' | 'batonPass' = 'uTurn'): boolean {
    const { field, user } = this;
    if (this.pausing !== Pausing.allowed || user.side.bench === 0) return false;
    if (kind !== 'batonPass' && (user.hp === 0 || user.side.foe.standing === 0)) return false;
    field.pause = kind === 'batonPass' ? kind : 'uTurn';
    this.pausing = Pausing.requested;
    field.pausedSide = user.side.index;
    field.resumeAt = stepsLeft(this, this.place);
    this.end();
    return true;
  }
}
