import type { Battle } from '../../battle/battle.js';
import { Audience } from '../../events/audience.js';
import type { BattleEvent } from '../../events/types.js';
import type { Battler } from '../../state/battler.js';
import { faultOfError, faultOfProperties, faultOfSubscriber } from './errors.js';
import { LockWatch } from './locks.js';
import { modValue } from './mod-value.js';
import type { Site, Witness } from './probe.js';
import { findDivergence, findLeak, findSaveFault } from './replays.js';
import { Spectator } from './spectator.js';
import { checkBenches, checkConditions, checkRanges } from './state-checks.js';
import type { Examiner, FinishedStep, Trial } from './trial.js';
import type { Fault } from './types.js';

/** Holds one trial to the rules that any mod must keep. */
export class Inspection implements Examiner, Witness {
  private readonly locks = new LockWatch();
  private readonly audience: Audience;
  private subscriberFault: Fault | undefined = undefined;
  private spectator: Spectator;
  /** How many steps were played before any of the mods' content was in the battle, or -1 if it was from the start. */
  private plainSteps = -1;

  constructor(
    private readonly trial: Trial,
    /** Saving is slow, so most trials leave it out. */
    private readonly triesSave: boolean,
  ) {
    const { rules, probe } = trial.subject;
    this.audience = new Audience((error, event) => (this.subscriberFault ??= faultOfSubscriber(error, event)));
    for (const handler of rules.linked.registry.subscribers) this.audience.add(handler);
    this.spectator = new Spectator(trial.subject, undefined);
    probe.witness = this;
  }

  get events(): readonly BattleEvent[] {
    return this.trial.latest.events;
  }

  sourceRan(site: Site, self: Battler, before: readonly number[]): void {
    this.locks.note(site, self, before);
  }

  opened(battle: Battle): Fault | undefined {
    return this.tell(this.trial.opening.events, battle);
  }

  placed(battle: Battle): undefined {
    const { subject, opening } = this.trial;
    this.spectator = new Spectator(subject, battle.field);
    if (subject.confined.length > 0 && !battle.vm.story && subject.isPlain(battle, opening.events)) this.plainSteps = 0;
  }

  stepped({ before, choices, events, after }: FinishedStep): Fault | undefined {
    const { subject, steps } = this.trial;
    if (this.plainSteps === steps.length - 1 && !this.trial.ranModMove && subject.staysPlain(after.field, events))
      this.plainSteps++;
    return (
      this.tell(events, after) ??
      checkRanges(after.field) ??
      checkConditions(events, after.field, subject.rules.linked.registry.announced) ??
      this.locks.check(after) ??
      faultOfProperties(subject.options, { before: before.field, choices, events, after: after.field, modValue })
    );
  }

  threw(error: unknown): Fault | undefined {
    return this.trial.refusal ? undefined : faultOfError(error, this.trial.subject.probe);
  }

  ended(): Fault | undefined {
    const { trial } = this;
    trial.subject.probe.witness = undefined;
    return (
      checkBenches(trial.latest.after!.field) ??
      findDivergence(trial) ??
      findLeak(trial, this.plainSteps) ??
      (this.triesSave ? findSaveFault(trial) : undefined)
    );
  }

  private tell(events: readonly BattleEvent[], { field }: Battle): Fault | undefined {
    if (!this.audience.isEmpty) this.audience.deliver(events);
    return this.subscriberFault ?? this.spectator.check(events, field);
  }
}
