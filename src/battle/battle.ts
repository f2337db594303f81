import { freeze } from 'immer';
import { Gen2Error, refuseOption } from '../data/errors.js';
import type { Team } from '../data/member.js';
import type { StorySetup } from '../data/story.js';
import { Audience, type ErrorReporter, reportToConsole } from '../events/audience.js';
import type { BattleEvent, EventHandler } from '../events/types.js';
import { dropBackup, restoreBackup, startBackup } from '../state/backup.js';
import type { EndReason, Result, SideIndex } from '../state/declarations.js';
import { Field } from '../state/field.js';
import { type Entropy, isSeed, type Seed } from '../state/generator.js';
import type { RollObserver, RollSource } from '../state/rolls.js';
import type { Roster } from '../state/roster.js';
import type { Side } from '../state/side.js';
import { type CommandWatcher, Running } from '../vm/interpreter.js';
import { Gen2Turn } from '../vm/turn.js';
import { type Choice, choicesIn, formatChoice, parseChoice } from './choice.js';
import { playOpening, playStep } from './flow.js';
import { redrawHidden } from './fork.js';
import { offerChoices } from './legal.js';
import type { Observation } from './observation.js';
import { observeField } from './observe.js';
import type { RuleSet } from './rule-set.js';
import { SAVE_FORMAT, type SavedBattle } from './saved.js';
import { describeBattle, type Snapshot } from './snapshot.js';

export interface StepOptions {
  /** Decides this step's rolls in place of the battle's generator. */
  readonly rolls?: RollSource;
  /** Is told each roll of this step, and how it fell. */
  readonly onRoll?: RollObserver;
  /** Sees, and runs, each command of this step. */
  readonly watcher?: CommandWatcher;
}

export function isLegal(side: Side, choice: Choice): boolean {
  return (choice & 15) === choice && ((side.legal >> choice) & 1) !== 0;
}

function refuseSide(side: unknown): never {
  throw new Gen2Error('invalid_side', `A side is 0 or 1, not ${String(side)}.`);
}

export class Battle {
  /** @internal */ readonly rules: RuleSet;
  /** @internal */ readonly field: Field;
  /** @internal */ readonly vm: Gen2Turn;
  private readonly p1: Side;
  private readonly p2: Side;
  private audience: Audience | undefined = undefined;
  /** Until the first step, the seed from which the opening can be played again for its events. */
  private openingSeed: Seed | undefined = undefined;
  /** @internal */ protected delivering = false;

  /** @internal An empty battle: open it, copy one into it or load one. */
  constructor(rules: RuleSet, first: Roster, second: Roster) {
    this.rules = rules;
    this.field = new Field(rules.program.layout, first, second);
    this.p1 = this.field.p1;
    this.p2 = this.field.p2;
    this.vm = new Gen2Turn(rules.program, this.field);
  }

  /** @internal */
  open(seed: Seed, turnLimit: number): void {
    this.p1.begin();
    this.p2.begin();
    this.field.turnLimit = turnLimit;
    this.field.dice.seed(seed);
    this.playOpening();
    this.openingSeed = seed;
  }

  /** @internal */
  seat(subscribers: readonly EventHandler[], report: ErrorReporter = reportToConsole): void {
    this.audience = new Audience(report);
    for (const handler of subscribers) this.audience.add(handler);
  }

  get result(): Result | undefined {
    // Only a battle that is over offers no choice, and that is the quicker thing to ask.
    return this.p1.legal ? undefined : this.field.result;
  }

  get endReason(): EndReason | undefined {
    return this.field.endReason;
  }

  /** The turn being chosen or played, from 1. Once the battle is over, how many were played. */
  get turn(): number {
    return this.field.turn;
  }

  /** What the next step is for: a whole `turn`, a `switch` in or after one, the offer of a `shift`, or nothing at the `end`. */
  get next(): Observation['next'] {
    const { result, pause } = this.field;
    return result ? 'end' : pause === '' ? 'turn' : pause === 'shift' ? pause : 'switch';
  }

  /** How a story battle was set up. A link battle has only its teams. */
  get setup(): StorySetup | undefined {
    return undefined;
  }

  get teams(): readonly [Team, Team] {
    return [this.p1.roster.team, this.p2.roster.team];
  }

  /** What a side may choose. It is never empty before the end: a side that is not asked can only pass. */
  choices(side: SideIndex): readonly Choice[] {
    if (side === 0) return choicesIn(this.p1.legal);
    if (side === 1) return choicesIn(this.p2.legal);
    return refuseSide(side);
  }

  /** Plays to the next decision. If it throws, the battle is as it was. */
  step(p1: Choice, p2: Choice, options?: StepOptions): void {
    if (this.delivering || !isLegal(this.p1, p1) || !isLegal(this.p2, p2))
      this.refuseStep(isLegal(this.p1, p1) ? 1 : 0, p1, p2);
    if (options !== undefined || this.audience !== undefined) return this.playAnyStep(p1, p2, options);
    if (this.rules.hasMods) this.playUndoably(p1, p2);
    else playStep(this.vm, p1, p2);
    this.openingSeed = undefined;
  }

  formatChoice(choice: Choice): string {
    return formatChoice(choice);
  }

  parseChoice(text: string): Choice {
    return parseChoice(text);
  }

  /** Calls `handler` with each event, once its step has finished. Returns a function that stops it. */
  subscribe(handler: EventHandler): () => void {
    if (typeof handler !== 'function') throw new Gen2Error('invalid_handler', 'subscribe takes a function.');
    return (this.audience ??= new Audience(reportToConsole)).add(handler);
  }

  /** Before the first step, the events that sent out the leads. Subscribers get them ahead of the first step's. */
  openingEvents(): BattleEvent[] {
    const events: BattleEvent[] = [];
    if (this.openingSeed === undefined) return events;
    const again = this.blank();
    again.vm.events = events;
    again.open(this.openingSeed, this.field.turnLimit);
    events.forEach(Object.freeze);
    return events;
  }

  /** An exact copy, future rolls included, with no subscribers. */
  clone(): Battle {
    const copy = this.blank();
    copy.copyFrom(this);
    return copy;
  }

  /** Becomes an exact copy of a battle under the same rules, and keeps its own subscribers. It allocates nothing. */
  copyFrom(other: Battle): void {
    if (this.delivering || other?.rules !== this.rules) this.refuseCopy();
    this.field.copyFrom(other.field);
    this.openingSeed = other.openingSeed;
  }

  /**
   * A copy for `side` to search, with no subscribers: future rolls, secret countdowns and a move that the foe has
   * chosen but not yet used are drawn afresh from `seed`. With `into`, that battle is reused.
   */
  fork(side: SideIndex, seed: Seed, into?: Battle): Battle {
    if (side !== 0 && side !== 1) refuseSide(side);
    if (!isSeed(seed)) refuseOption('fork needs a seed, which is a string or a number.');
    return this.forkWith(side, seed, into);
  }

  /** @internal */
  forkWith(side: SideIndex, seed: Entropy, into: Battle | undefined): Battle {
    const fork = this.copyInto(into);
    fork.redraw(side, seed);
    return fork;
  }

  /** @internal A copy with no subscribers and no opening. */
  copyInto(into: Battle | undefined): Battle {
    if (into !== undefined && !(into instanceof Battle && into !== this))
      refuseOption('fork can only reuse another battle, such as an earlier fork.');
    const fork = into ?? this.blank();
    fork.copyFrom(this);
    fork.audience = fork.openingSeed = undefined;
    return fork;
  }

  /** Only what the player on `side` could know, with a mask of its legal choices. */
  observe(side: SideIndex): Observation {
    if (side !== 0 && side !== 1) refuseSide(side);
    return observeField(this.field, side, this.next);
  }

  snapshot(): Snapshot {
    return freeze(describeBattle(this.field, false), true);
  }

  /** Plain JSON, for `rules.restoreBattle`. */
  save(): SavedBattle {
    const { fingerprint, mods } = this.rules;
    return { format: SAVE_FORMAT, fingerprint, mods, teams: this.teams, state: describeBattle(this.field, true) };
  }

  /** @internal For a battle whose position has been changed by hand, so that its opening no longer leads to it. */
  forgetOpening(): void {
    this.openingSeed = undefined;
  }

  // What a kind of battle decides for itself.

  /** @internal An empty battle of the same kind and teams. */
  blank(): Battle {
    return new Battle(this.rules, this.p1.roster, this.p2.roster);
  }

  /** @internal Works out what may be chosen where the battle stands. */
  offerChoices(): void {
    offerChoices(this.vm);
  }

  /** @internal */
  protected playOpening(): void {
    playOpening(this.vm);
  }

  /** @internal */
  protected advance(p1: Choice, p2: Choice): void {
    playStep(this.vm, p1, p2);
  }

  /** @internal */
  protected redraw(side: SideIndex, seed: Entropy): void {
    redrawHidden(this.vm, side, seed);
  }

  /** @internal Plays legal choices, with whatever subscribers, options and mods call for. */
  protected playAnyStep(p1: Choice, p2: Choice, options: StepOptions | undefined): void {
    if (this.audience === undefined || this.audience.isEmpty) this.play(p1, p2, options);
    else this.playWatched(this.audience, p1, p2, options);
  }

  private play(p1: Choice, p2: Choice, options: StepOptions | undefined): void {
    if (options !== undefined) this.playAttended(p1, p2, options);
    else if (this.rules.hasMods) this.playUndoably(p1, p2);
    else this.advance(p1, p2);
    this.openingSeed = undefined;
  }

  private playAttended(p1: Choice, p2: Choice, { rolls, onRoll, watcher }: StepOptions): void {
    const { vm } = this;
    vm.dice.source = rolls;
    vm.dice.observer = onRoll;
    vm.watcher = watcher;
    try {
      this.playUndoably(p1, p2);
    } finally {
      vm.dice.source = vm.dice.observer = vm.watcher = undefined;
    }
  }

  private playUndoably(p1: Choice, p2: Choice): void {
    const { field, vm } = this;
    const backup = startBackup(field);
    // A clone has none of what the last move left here, so no mod may see it.
    vm.clearWorkingValues();
    vm.face(vm.p1);
    try {
      this.advance(p1, p2);
    } catch (error) {
      restoreBackup(field, backup);
      vm.running = Running.nothing;
      throw error;
    } finally {
      dropBackup(field);
    }
  }

  private playWatched(audience: Audience, p1: Choice, p2: Choice, options: StepOptions | undefined): void {
    const events = (this.vm.events = this.openingEvents());
    try {
      this.play(p1, p2, options);
      this.delivering = true;
      audience.deliver(events);
    } finally {
      this.vm.events = undefined;
      this.delivering = false;
    }
  }

  /** @internal */
  protected refuseStep(side: SideIndex, p1: Choice, p2: Choice): never {
    if (this.delivering) throw new Gen2Error('in_delivery', 'A subscriber cannot step the battle that it is watching.');
    if (this.result)
      throw new Gen2Error('battle_over', `The battle is over (${this.result}), so it cannot take a step.`);
    const [given, ...legal] = [side === 0 ? p1 : p2, ...this.choices(side)].map((each) => this.formatChoice(each));
    const problem = `p${side + 1} cannot choose ${given} now. It can choose: ${legal.join(', ')}.`;
    throw new Gen2Error('illegal_choice', problem);
  }

  private refuseCopy(): never {
    if (this.delivering)
      throw new Gen2Error('in_delivery', 'A subscriber cannot overwrite the battle that it is watching.');
    const problem = 'copyFrom needs a battle of the same kind that was made by the same rules object.';
    throw new Gen2Error('other_rules', problem);
  }
}
