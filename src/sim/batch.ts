import { Gen2Error, messageOf } from '../data/errors.js';
import type { Plan } from './plan.js';
import { Referee } from './referee.js';
import { type Fixture, fixtureOf } from './schedule.js';
import { emptyTally, type Tally } from './tally.js';

/** The battles from one index up to, but not including, another. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface Outcome extends Batch {
  readonly tally: Tally;
  /** Why battle `to` threw, when that is what ended the batch. */
  readonly failure?: string | undefined;
}

/** A battle of a run threw. */
export class SimulationError extends Gen2Error<'battle_failed'> {
  override readonly name = 'SimulationError';

  constructor(
    readonly seed: string,
    readonly index: number,
    problem: string,
    options?: ErrorOptions,
  ) {
    super('battle_failed', `Battle ${index} of the run with seed "${seed}" failed: ${problem}`, options);
  }
}

/** Plays batches of one run. */
export class BatchPlayer {
  private referees: Referee[] = [];

  constructor(private readonly plan: Plan) {}

  /** Plays as far as the first battle that throws. `onError` gets what was thrown. */
  play({ from, to }: Batch, onError?: (error: unknown) => void): Outcome {
    const { plan, referees } = this;
    const tally = emptyTally(plan.arenas.length);
    for (let index = from; index < to; index++) {
      const fixture = fixtureOf(plan, index);
      for (const [place, arena] of plan.arenas.entries()) {
        try {
          (referees[place] ??= new Referee(plan, arena, fixture)).play(fixture);
        } catch (error) {
          // A battle that threw is not fit to be used again.
          this.referees = [];
          onError?.(error);
          return {
            from,
            to: index,
            tally,
            failure: `${place > 0 ? 'With the compared mod: ' : ''}${messageOf(error)}`,
          };
        }
      }
      this.record(tally, fixture);
    }
    return { from, to, tally };
  }

  private record(tally: Tally, fixture: Fixture): void {
    const [plain, modded] = this.referees as [Referee, Referee?];
    plain.record(tally[0]!, fixture);
    if (!modded) return;
    modded.record(tally[1]!, fixture);
    modded.subtract(plain);
    modded.record(tally[2]!, fixture);
  }
}
