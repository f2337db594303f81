import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import type { BattleEvent } from '../../events/types.js';
import { Audience } from '../../events/audience.js';
import { TeamError } from '../../teams/errors.js';
import type { CommandWatcher } from '../../vm/interpreter.js';
import { reopen, SEED } from '../scenario/opening.js';
import { faultOfError, faultOfProperties, faultOfSubscriber } from './errors.js';
import { Ledger } from './ledger.js';
import { modValue } from './mod-value.js';
import { findDivergence, findLeak, findSaveFault } from './replays.js';
import { type Script, type ScriptedStep } from './script.js';
import { checkConditions, checkRanges } from './state-checks.js';
import type { Subject } from './subject.js';
import { Tape } from './tape.js';
import type { Fault } from './types.js';

/** A move can pause a turn again and again, but not this often unless it does so for ever. */
const MAX_SWITCHES = 100;

export interface Played {
  readonly tape: Tape;
  readonly events: BattleEvent[];
  /** Undefined if it never finished. */
  after?: Battle;
}

export interface PlayedStep extends Played {
  readonly before: Battle;
  readonly choices: readonly [Choice, Choice];
}

/** One battle, played under every check. What it has recorded stays readable if it is stopped part-way. */
export class Trial {
  /** Its `after` is the battle before its position was set. */
  readonly opening: Played;
  readonly steps: PlayedStep[] = [];
  /** The battle in its position. */
  start: Battle | undefined = undefined;
  fault: Fault | undefined = undefined;
  /** The mod's functions that ran in the step at fault, if it was seen as it was played. */
  ran: readonly string[] = [];
  refusal: TeamError | undefined = undefined;
  /** How many steps were played before any of the mods' content was in the battle, or -1 if it was from the start. */
  plainSteps = -1;
  wasStopped = false;
  private isPlain = false;

  constructor(
    readonly subject: Subject,
    readonly script: Script,
    /** Saving is slow, so most trials leave it out. */
    private readonly triesSave: boolean,
  ) {
    this.opening = { tape: new Tape(script.openingRolls), events: [] };
  }

  get turns(): number {
    return this.steps.filter(({ before }) => before.next === 'turn').length;
  }

  run(): void {
    try {
      this.play();
    } catch (error) {
      if (error instanceof TeamError && !this.opening.after) this.refusal = error;
      else this.fault ??= faultOfError(error, this.subject.probe);
    }
    if (this.refusal) return;
    if (this.fault) this.ran = this.subject.probe.ranInStep;
    this.fault ??= findDivergence(this) ?? findLeak(this) ?? (this.triesSave ? findSaveFault(this) : undefined);
  }

  /** Notes that `run` was stopped from outside, for taking too long. */
  stopped(): void {
    const { running, ranInStep } = this.subject.probe;
    const topic = running?.label ?? 'A subscriber, team check or property';
    const message = `${topic} never returns. Give its loop a way out.`;
    this.wasStopped = true;
    this.ran = ranInStep;
    this.fault = { kind: 'never_returns', topic, message, failsStep: running !== undefined };
  }

  hear(source: string): void {
    const label = this.subject.probe.running?.label;
    if (label === undefined) return;
    const message = `${label} reads ${source}, so a seed no longer decides the battle. Use turn.chance or turn.range.`;
    this.fault ??= { kind: 'outside_randomness', topic: label, message };
  }

  private play(): void {
    const { subject, script, opening } = this;
    const { rules, probe } = subject;
    probe.beginStep();
    const created = rules.createBattle({ teams: script.teams, seed: SEED, turnLimit: script.turnLimit });
    const battle = reopen(created, opening.tape, opening.events);
    opening.after = battle.clone();
    const audience = new Audience((error, event) => (this.fault ??= faultOfSubscriber(error, event)));
    for (const handler of battle.rules.subscribers) audience.add(handler);
    audience.deliver(opening.events);
    this.fault ??= new Ledger(undefined, rules.quirks.lingeringFaint).check(opening.events, battle.field);
    if (this.fault) return;

    script.setPosition(battle);
    let before = (this.start = battle.clone());
    const ledger = new Ledger(battle.field, rules.quirks.lingeringFaint);
    this.isPlain = subject.confined.length > 0 && !battle.teams.some((team) => subject.hasModContent(team));
    if (this.isPlain) this.plainSteps = 0;
    let switches = 0;
    for (const scripted of script.steps(battle)) {
      const { events, choices, after } = this.playStep(battle, before, scripted);
      audience.deliver(events);
      switches = battle.next === 'switch' ? switches + 1 : 0;
      this.fault ??=
        ledger.check(events, battle.field) ??
        checkRanges(battle.field) ??
        checkConditions(events, battle.field, rules.linked.registry.announced) ??
        faultOfProperties(subject.options, { before: before.field, choices, events, after: after.field, modValue }) ??
        (switches > MAX_SWITCHES ? ENDLESS_SWITCHES : undefined);
      if (this.fault) return;
      if ((this.isPlain &&= !subject.hasModType(battle.field))) this.plainSteps++;
      before = after;
    }
  }

  private playStep(battle: Battle, before: Battle, { choices, rolls }: ScriptedStep): PlayedStep & { after: Battle } {
    const step: PlayedStep = { before, choices, tape: new Tape(rolls), events: [], after: undefined };
    this.steps.push(step);
    this.subject.probe.beginStep();
    // Set by hand, since a subscriber is told nothing of a step that fails.
    battle.vm.events = step.events;
    battle.step(choices[0], choices[1], { rolls: step.tape, watcher: this.watcher });
    step.after = battle.clone();
    return step as PlayedStep & { after: Battle };
  }

  private readonly watcher: CommandWatcher = ({ effect }, turn, run) => {
    const { subject } = this;
    if (effect.mod === subject.id) subject.effectsRun.add(effect.name);
    this.isPlain &&= !subject.modMoves.has(turn.move.name);
    run();
  };
}

const ENDLESS_SWITCHES: Fault = {
  kind: 'runaway',
  topic: 'switches',
  message: `One turn has paused for a switch over ${MAX_SWITCHES} times. Give the list a way out.`,
};
