import type { BattlePlan } from '../arbitraries/plans.js';
import { scriptOf } from './script.js';
import type { Subject } from './subject.js';
import { Trial } from './trial.js';
import type { RunWithin } from './types.js';

export interface TimeLimit {
  readonly runWithin: RunWithin;
  /** How long one battle may take. */
  readonly milliseconds: number;
}

/** All that is kept of a trial, so that a batch's many clones die young. */
export interface TrialSummary {
  readonly steps: number;
  readonly refusal: Error | undefined;
  readonly failed: Trial | undefined;
}

const SAVE_EVERY = 50;
const BATCH_SHARE = 1 / 4;

function summaryOf(trial: Trial): TrialSummary {
  return { steps: trial.steps.length, refusal: trial.refusal, failed: trial.fault && trial };
}

/** Runs trials one at a time, within any time limit. */
export class TrialRunner {
  private current: Trial | undefined = undefined;

  constructor(private readonly timeLimit: TimeLimit | undefined) {}

  /** For `listeningForRandomness`. */
  readonly hear = (source: string): void => this.current?.hear(source);

  run(trial: Trial): Trial {
    this.current = trial;
    trial.run();
    if (!trial.fault) trial.release();
    this.current = undefined;
    return trial;
  }

  /** `share` is how much of the time limit it gets. */
  try(subject: Subject, plan: BattlePlan, triesSave: boolean, share = 1): Trial {
    const trial = new Trial(subject, scriptOf(plan, subject), triesSave);
    if (!this.finishes(subject, share, () => this.run(trial))) trial.stopped();
    return trial;
  }

  /** Setting a limit costs more than a battle, so all share one, and only a battle that is cut short gets its own. */
  tryAll(subject: Subject, plans: readonly BattlePlan[]): TrialSummary[] {
    const summaries: TrialSummary[] = [];
    const triesSave = (): boolean => summaries.length % SAVE_EVERY === 0;
    const tryRest = (): void => {
      while (summaries.length < plans.length) {
        const script = scriptOf(plans[summaries.length]!, subject);
        summaries.push(summaryOf(this.run(new Trial(subject, script, triesSave()))));
      }
    };
    while (!this.finishes(subject, BATCH_SHARE, tryRest) && summaries.length < plans.length) {
      const trial = this.try(subject, plans[summaries.length]!, triesSave());
      summaries.push(summaryOf(trial));
      if (trial.wasStopped) break;
    }
    return summaries;
  }

  private finishes({ probe }: Subject, share: number, work: () => void): boolean {
    if (!this.timeLimit) {
      work();
      return true;
    }
    const finished = this.timeLimit.runWithin(Math.ceil(this.timeLimit.milliseconds * share), work);
    // Stopped code runs no `finally`.
    for (const site of probe.sites) site.muted = false;
    this.current = undefined;
    return finished;
  }
}
