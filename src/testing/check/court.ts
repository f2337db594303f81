import type { BattlePlan } from '../arbitraries/plans.js';
import { scriptOf } from './script.js';
import type { Subject } from './subject.js';
import { Trial } from './trial.js';
import type { TimeLimit } from './types.js';

export interface Patience {
  readonly limit: TimeLimit;
  /** How long one battle may take. */
  readonly milliseconds: number;
}

/** All that is kept of a trial, so that a batch's many clones die young. */
export interface Verdict {
  readonly steps: number;
  readonly refusal: Error | undefined;
  readonly failed: Trial | undefined;
}

const SAVE_EVERY = 50;
const BATCH_SHARE = 1 / 4;

function verdictOf(trial: Trial): Verdict {
  return { steps: trial.steps.length, refusal: trial.refusal, failed: trial.fault && trial };
}

/** Runs trials one at a time, within any time limit. */
export class Court {
  private current: Trial | undefined = undefined;

  constructor(private readonly patience: Patience | undefined) {}

  /** For `listeningForRandomness`. */
  readonly hear = (source: string): void => this.current?.hear(source);

  run(trial: Trial): Trial {
    this.current = trial;
    trial.run();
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
  tryAll(subject: Subject, plans: readonly BattlePlan[]): Verdict[] {
    const verdicts: Verdict[] = [];
    const triesSave = (): boolean => verdicts.length % SAVE_EVERY === 0;
    const tryRest = (): void => {
      while (verdicts.length < plans.length) {
        const script = scriptOf(plans[verdicts.length]!, subject);
        verdicts.push(verdictOf(this.run(new Trial(subject, script, triesSave()))));
      }
    };
    while (!this.finishes(subject, BATCH_SHARE, tryRest) && verdicts.length < plans.length) {
      const trial = this.try(subject, plans[verdicts.length]!, triesSave());
      verdicts.push(verdictOf(trial));
      if (trial.wasStopped) break;
    }
    return verdicts;
  }

  private finishes({ probe }: Subject, share: number, work: () => void): boolean {
    if (!this.patience) {
      work();
      return true;
    }
    const finished = this.patience.limit(Math.ceil(this.patience.milliseconds * share), work);
    // Stopped code runs no `finally`.
    for (const site of probe.sites) site.muted = false;
    this.current = undefined;
    return finished;
  }
}
