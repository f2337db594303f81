import { freeze } from 'immer';
import { type Dex, type Move, NEUTRAL, type Type } from '../data/dex.js';
import { Gen2Error } from '../data/errors.js';
import { atLeast, atMost } from '../data/limits.js';
import { MAX_PARTY } from '../data/member.js';
import type { Quirks } from '../data/quirks.js';
import type { Category } from '../data/rows.js';
import { reportMove } from '../events/shared.js';
import { type BattleEvent, FAIL_REASONS, type FailReason, type Json, type ShownStatus } from '../events/types.js';
import { Battler } from '../state/battler.js';
import { checkInteger, checkOneOf, checkRow, checkText, refuseValue, saturate } from '../state/codec.js';
import {
  MAX_STAGE,
  type Scope,
  SCOPES,
  type Stage,
  type Stat,
  type Status,
  type Weather,
} from '../state/declarations.js';
import type { Dice } from '../state/dice.js';
import type { Field } from '../state/field.js';
import { WorkingValues } from '../state/generated.js';
import type { Pokemon } from '../state/pokemon.js';
import { MAX_TURNS, packSecret } from '../state/secret.js';
import type { OperandValue } from './commands.js';
import { POINTS } from './hook-points.js';
import { ask, type Chain, modify, notify } from './hooks.js';
import {
  bounce,
  type CommandWatcher,
  endMove,
  Origin,
  runAside,
  Running,
  spendBudget,
  stepsLeft,
} from './interpreter.js';
import { END, type Program } from './program.js';
import { sendOut } from './send-out.js';
import { cureStatus, setStatus, statusRule } from './status.js';
import type { Story } from './story.js';

const ITEM_ACTIONS = ['used', 'consumed'] as const;

function checkCondition(condition: string, scope: Scope): void {
  checkText('A condition', condition);
  if (scope !== 'active') checkOneOf('A scope', scope, SCOPES);
}

/** One use of one move, and all that a command or hook can read and do. */
export class Gen2Turn extends WorkingValues {
  user: Battler;
  target: Battler;
  readonly field: Field;
  /** The step's events, or undefined when nobody watches: `turn.events?.push(…)` then builds nothing. */
  events: BattleEvent[] | undefined = undefined;

  /** @internal */ running: Running = Running.nothing;
  /** @internal */ watcher: CommandWatcher | undefined = undefined;
  /** @internal */ readonly p1: Battler;
  /** @internal */ readonly p2: Battler;
  /** @internal By side, which spares a branch that nothing can predict. */ readonly battlers: readonly Battler[];
  /** @internal */ readonly dice: Dice;
  /** @internal */ readonly steps: Program['steps'];
  /** @internal */ readonly openings: Program['openings'];
  /** @internal */ readonly chains: readonly Chain[];
  /** @internal */ readonly program: Program;
  readonly dex: Dex;
  readonly quirks: Quirks;
  /** The terms of a story battle. It is undefined in a link battle. */
  story: Story | undefined = undefined;

  /** @internal */
  constructor(program: Program, field: Field) {
    const { dex } = program.layout;
    super(dex.struggle);
    // After each call V8 checks the shape of a property that was only ever given one value. It trusts any other.
    this.p1 = field.p2.active;
    this.p2 = field.p1.active;
    this.user = this.p1 = field.p1.active;
    this.target = this.p2 = field.p2.active;
    this.battlers = [this.p1, this.p2];
    this.field = field;
    this.dice = field.dice;
    this.steps = program.steps;
    this.openings = program.openings;
    this.chains = program.chains;
    this.program = program;
    this.dex = dex;
    this.quirks = program.quirks;
  }

  /** @internal */
  face(user: Battler): void {
    this.user = user;
    this.target = user.foe;
  }

  /** @internal Forgets the last move's working values. */
  clearWorkingValues(): void {
    this.beginMove(this.dex.struggle);
    this.place = END;
  }

  /** The damage worked out so far. It outlives the move. */
  get damage(): number {
    return this.field._damage;
  }

  set damage(damage: number) {
    this.field._damage = saturate('damage', damage);
  }

  get critical(): boolean {
    return this.field.critical;
  }

  set critical(critical: boolean) {
    this.field.critical = critical;
  }

  /** The category that the move states, or else that of `type`. */
  get category(): Category {
    return this.move.statedCategory ?? this.type.category;
  }

  /** A move's list is running. It is false for a hook that runs between moves or before one. */
  get inMove(): boolean {
    return this.running !== Running.nothing;
  }

  /** The user chose this move, or one that called it. It is false for a move that was bounced or given to `runMove`. */
  get wasChosen(): boolean {
    return this.origin === Origin.chosen;
  }

  get wasBounced(): boolean {
    return this.origin === Origin.bounced;
  }

  /** The target has yet to act this turn. A bounced move comes after its target's own. */
  get userMovesFirst(): boolean {
    return this.field.firstSide === this.user.side.index && !this.wasBounced;
  }

  // Rolls. Each has a name and known odds, so that it can be replayed, forced and enumerated.

  chance(name: string, times: number, outOf: number): boolean {
    return this.dice.rollChance(name, this.user, times, outOf);
  }

  range(name: string, low: number, high: number): number {
    return this.dice.rollRange(name, this.user, low, high);
  }

  pick<T>(name: string, values: readonly T[], weights?: readonly number[]): T {
    return this.dice.rollPick(name, this.user, values, weights);
  }

  /** One of the values that fit, each as likely as the next. With none, it rolls nothing and returns undefined. */
  pickFitting<T>(name: string, values: readonly T[], fits: (value: T, turn: Gen2Turn) => boolean): T | undefined {
    for (const value of values) {
      if (fits(value, this)) return this.dice.rollFitting(name, this.user, values, fits, this);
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

  /** Takes HP directly, whatever shields it from hits, and returns how much there was to take. */
  hurt(battler: Battler, amount: number, cause: string): number {
    checkText('A cause', cause);
    const given = saturate('The HP to take', amount);
    const wanted = cause === 'move' ? given : modify(this, POINTS.indirectDamage, battler, given, cause);
    const { pokemon } = battler;
    const lost = atMost(wanted, pokemon._hp);
    if (lost === 0) return 0;
    const hp = (pokemon._hp -= lost);
    this.events?.push({ type: 'damage', side: battler.side.index, amount: lost, hp, maxHp: battler.maxHp, cause });
    return lost;
  }

  /** Restores HP, and returns how much there was room for. */
  heal(battler: Battler, amount: number, cause: string): number {
    checkText('A cause', cause);
    const gained = atMost(saturate('The HP to restore', amount), battler.maxHp - battler.hp);
    if (gained === 0) return 0;
    const hp = (battler.pokemon._hp += gained);
    this.events?.push({ type: 'heal', side: battler.side.index, amount: gained, hp, maxHp: battler.maxHp, cause });
    return gained;
  }

  /** Replaces its status, unless an `allowStatus` hook refuses. It checks no immunity: the `inflict` command does. */
  setStatus(battler: Battler, status: Exclude<ShownStatus, ''>): boolean {
    return setStatus(this, battler, status);
  }

  /** For a status that no move gives: only to one that stands, has none and is not immune. A berry may then cure it. */
  giveStatus(battler: Battler, status: Exclude<ShownStatus, ''>): boolean {
    if (this.isImmune(battler, status) || battler.hp === 0 || battler.status !== '') return false;
    if (!setStatus(this, battler, status)) return false;
    notify(this, POINTS.afflicted, battler, battler.status);
    return true;
  }

  /** Like the cartridge, it leaves a stat that the status lowered as it is: follow it with `recalculateStats`. */
  cureStatus(who: Battler | Pokemon, cause: string): void {
    cureStatus(this, who instanceof Battler ? who.pokemon : who, checkText('A cause', cause));
  }

  /** Whether one of its types keeps it from getting a status. */
  isImmune(battler: Battler, status: Exclude<ShownStatus, ''>): boolean {
    return statusRule(this, status).immuneTypes.some((type) => battler.hasType(type));
  }

  /** Starts a weather in place of any other. Returns false if it is there already, and cannot be renewed. */
  setWeather(weather: Weather, turns: number): boolean {
    const { field } = this;
    if (field.weather === weather && !field.layout.weathers.get(weather)!.renewable) return false;
    field.weather = weather;
    field.weatherTurns = turns;
    this.events?.push({ type: 'weather', weather, continues: false });
    return true;
  }

  /** Stores a stage and reports any change. The stored stats follow only with `recalculateStats`. */
  setStage(battler: Battler, stat: Stage, stage: number): void {
    this.replaceStage(battler, stat, battler.stage(stat), stage);
  }

  private replaceStage(battler: Battler, stat: Stage, before: number, stage: number): void {
    if (stage === before) return;
    battler.storeStage(stat, stage);
    this.events?.push({ type: 'stage', side: battler.side.index, stat, change: stage - before, stage });
  }

  /** Moves a stage as far as it can go, updates the stats, and returns how far it went. */
  changeStage(battler: Battler, stat: Stage, by: number): number {
    return this.moveStage(battler, stat, this.modifyStageChange(battler, stat, by));
  }

  /** As `changeStage`, for a change that the `stageChange` hooks have had their say on. */
  moveStage(battler: Battler, stat: Stage, change: number): number {
    const before = battler.stage(stat);
    const after = atLeast(atMost(before + change, MAX_STAGE), -MAX_STAGE);
    this.replaceStage(battler, stat, before, after);
    if (after !== before && stat !== 'accuracy' && stat !== 'evasion') this.recalculateStats(battler);
    return after - before;
  }

  /** Works the stored stats out again from the raw stats, the stages and the status. */
  recalculateStats(battler: Battler): void {
    battler.applyStages();
    notify(this, POINTS.restat, battler);
    battler.applyStatusPenalty();
  }

  /** Lowers the stored stat that its status lowers, once more. */
  repeatStatusPenalty(battler: Battler): void {
    battler.applyStatusPenalty();
  }

  /** A stat as damage and move order see it: `stored` with the `stat` hooks applied. */
  statOf(battler: Battler, stat: Stat, stored = battler.stat(stat)): number {
    return modify(this, POINTS.stat, battler, stored, stat);
  }

  /** The type chart's multiplier for an attack on a Pokémon, such as 0.5 or 4. No condition or hook counts. */
  matchup(type: Type | string, battler: Battler): number {
    const attack = typeof type === 'string' ? this.dex.type.get(type) : type;
    return (battler.firstMatchup(attack).tenths * battler.secondMatchup(attack).tenths) / NEUTRAL ** 2;
  }

  /** Breaks off whatever it was in the middle of, as losing a turn does. */
  interrupt(battler: Battler): void {
    notify(this, POINTS.interrupted, battler);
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

  /** Shows the ability at work. */
  useAbility(battler: Battler): void {
    const { ability, pokemon } = battler;
    if (!ability) return;
    if (ability === pokemon.profile.ability) pokemon.abilitySeen = true;
    this.events?.push({ type: 'ability', side: battler.side.index, ability: ability.name });
  }

  /** Drags a party member from the bench onto the field. */
  forceSwitch(battler: Battler, slot: number): void {
    if (!(battler.side.bench & (1 << checkInteger('A party slot', slot, 0, MAX_PARTY - 1)))) {
      refuseValue('The slot to switch to', slot, 'that of a benched Pokémon with HP');
    }
    sendOut(this, battler, slot, 'forced');
  }

  // The hook points inside a move, for the commands that own them.

  /** Asks the `targeted` hooks. If one blocks the move, the target is immune; if one bounces it, the list ends. */
  reachesTarget(): boolean {
    const answer = ask(this, POINTS.targeted, this.target, this.move);
    return answer === undefined || this.deflect(answer);
  }

  private deflect(answer: unknown): boolean {
    if (answer === 'bounce' && this.wasBounced) return true;
    if (answer === 'bounce') bounce(this);
    else this.blocked = true;
    this.missed = true;
    return false;
  }

  modifyStageChange(battler: Battler, stat: Stage, by: number): number {
    return modify(this, POINTS.stageChange, battler, checkInteger('A stage change', by, -12, 12), stat);
  }

  modifyCritical(stage: number): number {
    return modify(this, POINTS.critical, this.user, stage);
  }

  modifyCriticalOdds(odds: number): number {
    return modify(this, POINTS.criticalOdds, this.user, odds);
  }

  modifyCriticalMultiplier(percent: number): number {
    return modify(this, POINTS.criticalMultiplier, this.user, percent);
  }

  modifyWeatherBoost(damage: number): number {
    return modify(this, POINTS.weatherBoost, this.user, damage);
  }

  modifyEffectiveness(tenths: number): number {
    return modify(this, POINTS.effectiveness, this.target, tenths);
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

  announceMove(): void {
    const { events, user, move } = this;
    if (events) reportMove(events, user.side.index, move, user.calledMove || this.wasBounced);
    notify(this, POINTS.announced, user, move);
  }

  notifyScaledStats(): void {
    notify(this, POINTS.scaledStats, this.target);
  }

  notifyDamage(lost: number): void {
    notify(this, POINTS.afterDamage, this.target, lost);
    notify(this, POINTS.damageDealt, this.user, lost);
  }

  notifyAfflicted(by: Status): void {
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

  /** From a command or a bag effect: ends a wild battle with the wild Pokémon caught, or with nobody the winner. */
  endBattle(reason: 'caught' | 'fled'): void {
    if (!this.story?.wild) throw new Gen2Error('invalid_value', 'endBattle can end only a wild battle');
    this.field.endReason = checkOneOf('A reason to end', reason, ['caught', 'fled'] as const);
    if (this.running === Running.action) this.running = Running.pausing;
    if (this.inMove) this.end();
  }

  /** Goes on from a place that a `label` operand gave. */
  jump(place: number): void {
    spendBudget(this);
    this.place = checkInteger('A place to jump to', place, 1, this.steps.length - 1);
  }

  /** Runs another command, such as `turn.run('lowerStat', 'speed', 1)`. */
  run(command: string, ...operands: OperandValue[]): void {
    this.program.link(operands.length === 0 ? command : [command, ...operands])(this);
  }

  /** Whether any mod wraps a command. If none does, calling a command's function is the same as `run`, and quicker. */
  get hasWrappers(): boolean {
    return this.program.hasWrappers;
  }

  /** Leaves this list for another move's. The called move costs no PP. */
  callMove(move: Move | string): void {
    const called = typeof move === 'string' ? this.dex.move.get(move) : move;
    spendBudget(this);
    this.user.selectedMove = called;
    this.user.calledMove = true;
    this.move = called;
    this.type = called.type;
    this.power = called.power;
    this.accuracy = called.accuracyByte;
    this.place = called.entry;
  }

  /** From a hook outside any move: runs a move's list now. It costs no PP. */
  runMove(move: Move): void {
    if (this.inMove) throw new Gen2Error('invalid_value', 'runMove cannot start a move inside another: use callMove');
    runAside(this, checkRow('The move to run', move, this.dex.move), Origin.run);
  }

  /**
   * Pauses the turn, once this command returns, for the user's side to choose who comes in; the list then goes on.
   * Returns false, and does nothing, when there is nobody to choose, the move is not the user's own action,
   * it has paused once already, or a U-turn has just won the battle.
   */
  requestSwitch(kind: 'uTurn' | 'batonPass' = 'uTurn'): boolean {
    const { field, user } = this;
    if (this.running !== Running.action || user.side.bench === 0) return false;
    // Whatever follows a move has to come before its user leaves, and may knock it out.
    const { hp } = user;
    endMove(this);
    if (user.side.bench === 0 || (user.hp === 0 && hp > 0)) return false;
    if (kind !== 'batonPass' && (user.hp === 0 || user.side.foe.standing === 0)) return false;
    field.pause = kind === 'batonPass' ? kind : 'uTurn';
    this.running = Running.pausing;
    field.pausedSide = user.side.index;
    field.resumeAt = stepsLeft(this, this.place);
    this.end();
    return true;
  }
}
