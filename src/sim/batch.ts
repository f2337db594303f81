import { Gen2Error, messageOf } from '../data/errors.js';
import type { Referee, Run } from './run.js';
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

  constructor(private readonly run: Run) {}

  /** Plays as far as the first battle that throws. `onError` gets what was thrown. */
  play({ from, to }: Batch, onError?: (error: unknown) => void): Outcome {
    const { run, referees } = this;
    const tally = emptyTally(run.arenas.length);
    for (let index = from; index < to; index++) {
      for (let place = 0; place < run.arenas.length; place++) {
        try {
          (referees[place] ??= run.referee(place, index)).play(index);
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
      this.record(tally);
    }
    return { from, to, tally };
  }

  private record(tally: Tally): void {
    const [plain, modded] = this.referees as [Referee, Referee?];
    plain.record(tally[0]!);
    if (!modded) return;
    modded.record(tally[1]!);
    modded.subtract(plain);
    modded.record(tally[2]!);
  }
}

/** Plays a whole run on this thread. */
export function playWhole<Results>(run: Run<Results>): Results {
  let cause: unknown;
  const { tally, to, failure } = new BatchPlayer(run).play({ from: 0, to: run.battles }, (error) => (cause = error));
  if (failure !== undefined) throw new SimulationError(run.seed, to, failure, { cause });
  return run.summarize(tally);
}
