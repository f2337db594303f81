import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import type { BattleEvent } from '../../events/types.js';
import { TeamError } from '../../teams/errors.js';
import type { CommandWatcher } from '../../vm/interpreter.js';
import { reopen } from '../scenario/opening.js';
import { Comparison } from './comparison.js';
import { Inspection } from './inspection.js';
import type { Script, ScriptedStep } from './script.js';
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
  /** Any of the mod's functions ran in it. */
  ranMod: boolean;
}

export interface PlayedStep extends Played {
  readonly before: Battle;
  readonly choices: readonly [Choice, Choice];
}

export type FinishedStep = PlayedStep & { readonly after: Battle };

/** Looks for a fault in one trial, at each point of it. The first that it returns ends the trial. */
export interface Examiner {
  opened(battle: Battle): Fault | undefined;
  /** The battle's position has been set. */
  placed(battle: Battle): Fault | undefined;
  stepped(step: FinishedStep): Fault | undefined;
  /** The opening or a step has thrown, or a team was refused. */
  threw(error: unknown): Fault | undefined;
  ended(): Fault | undefined;
}

/** One battle, played before an examiner. What it has recorded stays readable if it is stopped part-way. */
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
  /** A move that any mod added or changed has run, whether it was chosen or called. */
  ranModMove = false;
  wasStopped = false;

  constructor(
    readonly subject: Subject,
    readonly script: Script,
    private readonly triesSave: boolean,
  ) {
    this.opening = { tape: new Tape(script.openingRolls), events: [], ranMod: false };
  }

  get turns(): number {
    return this.steps.filter(({ before }) => before.next === 'turn').length;
  }

  /** The step being played, or else the last, or else the opening. */
  get latest(): Played {
    return this.steps.at(-1) ?? this.opening;
  }

  run(): void {
    const { against, probe } = this.subject;
    const examiner: Examiner = against ? new Comparison(this, against) : new Inspection(this, this.triesSave);
    try {
      this.play(examiner);
      if (!this.fault) return void this.note(examiner.ended());
    } catch (error) {
      if (error instanceof TeamError && !this.opening.after) this.refusal = error;
      this.note(examiner.threw(error));
    }
    this.ran = probe.ranInStep;
  }

  /** For a trial that nobody will read again. */
  release(): void {
    if (!this.start) return;
    const spares = this.subject.sparesLike(this.start);
    spares.push(this.start, this.opening.after!);
    for (const { after } of this.steps) if (after) spares.push(after);
  }

  /** Notes that `run` was stopped from outside, for taking too long. */
  stopped(): void {
    const { probe, against } = this.subject;
    const other = against?.probe.running && `In the other version, ${against.probe.running.label}`;
    const topic = probe.running?.label ?? other ?? 'A subscriber, team check or property';
    const message = `${topic} never returns. Give its loop a way out.`;
    this.wasStopped = true;
    this.ran = probe.ranInStep;
    this.fault = { kind: 'never_returns', topic, message, failsStep: probe.running !== undefined };
  }

  hear(source: string): void {
    const label = this.subject.probe.running?.label;
    if (label === undefined) return;
    const message = `${label} reads ${source}, so a seed no longer decides the battle. Use turn.chance or turn.range.`;
    this.note({ kind: 'outside_randomness', topic: label, message });
  }

  /** Keeps the first fault, and returns whether there is one. */
  private note(fault: Fault | undefined): boolean {
    return (this.fault ??= fault) !== undefined;
  }

  private play(examiner: Examiner): void {
    const { subject, script, opening } = this;
    subject.probe.beginStep();
    const battle = reopen(script.create(subject.rules), opening.tape, opening.events);
    this.finish(opening, battle);
    if (this.note(examiner.opened(battle))) return;

    script.setPosition(battle);
    let before = (this.start = this.copyOf(battle));
    if (this.note(examiner.placed(battle))) return;
    let switches = 0;
    for (const scripted of script.steps(battle)) {
      const step = this.playStep(battle, before, scripted);
      switches = battle.next === 'switch' ? switches + 1 : 0;
      if (this.note(examiner.stepped(step))) return;
      if (switches > MAX_SWITCHES) return void this.note(ENDLESS_SWITCHES);
      before = step.after;
    }
  }

  private playStep(battle: Battle, before: Battle, { choices, rolls }: ScriptedStep): FinishedStep {
    const step: PlayedStep = { before, choices, tape: new Tape(rolls), events: [], after: undefined, ranMod: false };
    this.steps.push(step);
    this.subject.probe.beginStep();
    // Set by hand, since a subscriber is told nothing of a step that fails.
    battle.vm.events = step.events;
    const watcher = this.subject.needsWatching ? this.watcher : undefined;
    battle.step(choices[0], choices[1], { rolls: step.tape, watcher });
    this.finish(step, battle);
    return step as FinishedStep;
  }

  private copyOf(battle: Battle): Battle {
    const spare = this.subject.sparesLike(battle).pop();
    spare?.copyFrom(battle);
    return spare ?? battle.clone();
  }

  private finish(played: Played, battle: Battle): void {
    played.after = this.copyOf(battle);
    played.ranMod = this.subject.probe.lastReturned !== undefined;
    this.subject.noteEvents(played.events);
  }

  private readonly watcher: CommandWatcher = ({ effect }, turn, run) => {
    const { subject } = this;
    if (effect.mod === subject.id) subject.reached.effects.add(effect.name);
    this.ranModMove ||= subject.modMoves.has(turn.move.name);
    run();
  };
}

const ENDLESS_SWITCHES: Fault = {
  kind: 'runaway',
  topic: 'switches',
  message: `One turn has paused for a switch over ${MAX_SWITCHES} times. Give the list a way out.`,
};
