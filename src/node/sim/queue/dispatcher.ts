import { randomUUID } from 'node:crypto';
import type { Queue, QueueEvents } from 'bullmq';
import { Gen2Error } from '../../../data/errors.js';
import type { Batch } from '../../../sim/batch.js';
import type { Run } from '../../../sim/run.js';
import type { Scheduler } from '../scheduler.js';
import type { Order } from '../order.js';
import { type Job, QUEUE_FORMAT, readOutcome } from './messages.js';

const BATCH_MS = 400;
/** Each job that a worker takes is replaced, so the number in play follows the number of workers. */
const JOBS_WAITING = 4;

/** An outcome arrives as an event, so a finished job has no need to stay. */
const FLEETING = { removeOnComplete: true, removeOnFail: true };

interface Ticket {
  readonly batch: Batch;
  isTaken: boolean;
  /** It was not in Redis at the last look. */
  isMissing: boolean;
}

/** Keeps a queue supplied with a run's batches, and enters each in the scheduler once, however often it is played. */
export class Dispatcher {
  private readonly id = randomUUID();
  private readonly tickets = new Map<string, Ticket>();

  constructor(
    private readonly queue: Queue<Job>,
    private readonly plan: Run,
    private readonly order: Order,
    private readonly scheduler: Scheduler,
  ) {}

  start(events: QueueEvents): void {
    events.on('active', ({ jobId }) => this.withTicket(jobId, (ticket) => (ticket.isTaken = true)));
    events.on('completed', ({ jobId, returnvalue }) =>
      this.withTicket(jobId, ({ batch }) => {
        this.tickets.delete(jobId);
        this.scheduler.enter(readOutcome(returnvalue, this.plan, batch));
      }),
    );
    events.on('failed', ({ jobId, failedReason }) =>
      this.withTicket(jobId, ({ batch }) => {
        throw new Gen2Error('refused', `The job for battles ${batch.from} to ${batch.to - 1} failed. ${failedReason}`);
      }),
    );
    this.supply();
  }

  /** No worker has any of the run's jobs in hand. */
  get isUnserved(): boolean {
    return ![...this.tickets.values()].some(({ isTaken }) => isTaken);
  }

  /** Sends again any job that has gone without an answer, as when Redis restarts. An answer gets one more look. */
  async resendLost(): Promise<void> {
    const look = async ([jobId, ticket]: [string, Ticket]): Promise<void> => {
      const wasMissing = ticket.isMissing;
      ticket.isMissing = (await this.queue.getJobState(jobId)) === 'unknown';
      if (wasMissing && ticket.isMissing && this.scheduler.isOpen && this.tickets.has(jobId)) this.send(ticket.batch);
    };
    await Promise.all([...this.tickets].map(look));
  }

  /** Takes back the jobs that no worker is playing. */
  async withdraw(): Promise<void> {
    await Promise.all([...this.tickets.keys()].map((jobId) => this.queue.remove(jobId)));
  }

  private withTicket(jobId: string, update: (ticket: Ticket) => unknown): void {
    const ticket = this.tickets.get(jobId);
    if (!ticket) return;
    try {
      update(ticket);
      this.supply();
    } catch (error) {
      this.scheduler.abandon(error);
    }
  }

  private supply(): void {
    const waiting = [...this.tickets.values()].filter(({ isTaken }) => !isTaken).length;
    for (let count = waiting; count < JOBS_WAITING; count++) {
      const batch = this.scheduler.take(BATCH_MS, this.tickets.size + 1);
      if (batch) this.send(batch);
    }
  }

  private send(batch: Batch): void {
    const jobId = `${this.id}-${batch.from}`;
    this.tickets.set(jobId, { batch, isTaken: false, isMissing: false });
    const job = { format: QUEUE_FORMAT, order: this.order, ...batch };
    this.queue.add('batch', job, { jobId, ...FLEETING }).catch(this.scheduler.abandon);
  }
}
