import { type Batch, type BatchPlayer, type Outcome, SimulationError } from '../../sim/batch.js';
import type { Run } from '../../sim/run.js';
import { addTally, emptyTally, type Tally } from '../../sim/tally.js';

export interface Progress {
  readonly played: number;
  readonly planned: number;
}

export interface Controls {
  /** Stops the run, which then returns its results so far, marked `partial`. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface TimedOutcome extends Outcome {
  readonly milliseconds: number;
}

/** Battles that have been played, with none missing between them. */
export interface Span extends Batch {
  readonly tally: Tally;
}

export function playTimed(player: BatchPlayer, batch: Batch): TimedOutcome {
  const start = performance.now();
  return { ...player.play(batch), milliseconds: performance.now() - start };
}

/**
 * Hands out a run's battles in batches, and adds up what comes back in any order. Neighbouring batches are joined
 * at once, so it holds no more spans than there are batches in play.
 */
export class Scheduler<Results = unknown> {
  /** Resolves when the run is complete, has failed or was stopped. */
  readonly closed: Promise<void>;
  isOpen = true;
  private close!: () => void;
  private readonly spans: Span[];
  private next: number;
  /** The number of battles, or the lowest index known to fail. All before it are played, so that it is the lowest. */
  private end: number;
  private failure: string | undefined;
  private fault: { readonly error: unknown } | undefined;
  private played: number;
  private timed = { battles: 0, milliseconds: 0 };

  constructor(
    private readonly plan: Run<Results>,
    private readonly controls: Controls,
    start: Span = { from: 0, to: 0, tally: emptyTally(plan.arenas.length) },
  ) {
    this.spans = [start];
    this.next = this.played = start.to;
    this.end = plan.battles;
    this.closed = new Promise((resolve) => {
      this.close = () => {
        this.isOpen = false;
        controls.signal?.removeEventListener('abort', this.close);
        resolve();
      };
    });
    controls.signal?.addEventListener('abort', this.close);
    if (controls.signal?.aborted || this.isSettled) this.close();
  }

  /** The run from its start, as far as it has no gap. */
  get prefix(): Span {
    return this.spans[0]!;
  }

  /** Nothing is left to play. */
  get isSettled(): boolean {
    return this.prefix.to >= this.end;
  }

  /** What one thread would need for the battles not yet handed out, at the pace so far. */
  get millisecondsLeft(): number {
    return ((this.end - this.next) * this.timed.milliseconds) / Math.max(1, this.timed.battles);
  }

  /** The next batch, sized to take about this long and to leave enough for others who share the work. */
  take(milliseconds: number, sharers: number): Batch | undefined {
    if (!this.isOpen || this.next >= this.end) return undefined;
    const { battles, milliseconds: spent } = this.timed;
    const paced = Math.floor((milliseconds * battles) / (spent || 1));
    // A few quick battles say little about the rest, so batches grow with the evidence.
    const size = Math.max(1, Math.min(paced, 2 * battles, Math.ceil((this.end - this.next) / sharers)));
    return { from: this.next, to: (this.next += size) };
  }

  enter({ from, to, tally, failure, milliseconds }: TimedOutcome): void {
    if (!this.isOpen) return;
    if (failure !== undefined && to < this.end) [this.end, this.failure] = [to, failure];
    this.played += to - from;
    this.timed = { battles: this.timed.battles + to - from, milliseconds: this.timed.milliseconds + milliseconds };
    const place = this.spans.findLastIndex((span) => span.from <= from) + 1;
    this.spans.splice(place, 0, { from, to, tally });
    this.joinAt(place);
    this.joinAt(place - 1);
    this.controls.onProgress?.({ played: this.played, planned: this.plan.battles });
    if (this.isSettled) this.close();
  }

  /** Ends the run on a fault that is no battle's, such as a thread that died. */
  readonly abandon = (error: unknown): void => {
    if (!this.isOpen) return;
    this.fault = { error };
    this.close();
  };

  results(): Results {
    if (this.fault) throw this.fault.error;
    if (this.failure !== undefined) throw new SimulationError(this.plan.seed, this.end, this.failure);
    return this.plan.summarize(this.prefix.tally);
  }

  private joinAt(place: number): void {
    const [first, second] = [this.spans[place]!, this.spans[place + 1]];
    if (first.to !== second?.from) return;
    addTally(first.tally, second.tally);
    this.spans.splice(place, 2, { ...first, to: second.to });
  }
}
