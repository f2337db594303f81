import { freezeEvent } from './shared.js';
import type { BattleEvent, EventHandler } from './types.js';

export type ErrorReporter = (error: unknown, event: BattleEvent) => void;

export const reportToConsole: ErrorReporter = (error, event) =>
  console.error(`gen2vm: a subscriber threw on a "${event.type}" event.`, error);

/** The subscribers of one battle. */
export class Audience {
  /** Replaced, never changed, so that a handler may subscribe or stop in mid-delivery. */
  private seats: readonly { readonly handler: EventHandler; taken: boolean }[] = [];

  constructor(private readonly reporter: ErrorReporter) {}

  get isEmpty(): boolean {
    return this.seats.length === 0;
  }

  add(handler: EventHandler): () => void {
    const seat = { handler, taken: true };
    this.seats = [...this.seats, seat];
    return () => {
      seat.taken = false;
      this.seats = this.seats.filter((other) => other !== seat);
    };
  }

  deliver(events: readonly BattleEvent[]): void {
    const { seats } = this;
    // Around a `try`, V8 gives `for…of` several times the instructions of a counted loop.
    for (let at = 0; at < events.length; at++) {
      const event = events[at]!;
      freezeEvent(event);
      for (let seat = 0; seat < seats.length; seat++) if (seats[seat]!.taken) this.tell(seats[seat]!.handler, event);
    }
  }

  private tell(handler: EventHandler, event: BattleEvent): void {
    try {
      const returned = handler(event);
      // Left alone, an async handler's rejection would end the process.
      if (returned instanceof Promise) this.reportLater(returned, event);
    } catch (error) {
      this.report(error, event);
    }
  }

  private reportLater(promise: Promise<unknown>, event: BattleEvent): void {
    promise.catch((error: unknown) => this.report(error, event));
  }

  /** By now the step has been played, so not even a reporter that throws may make it seem to have failed. */
  private report(error: unknown, event: BattleEvent): void {
    try {
      this.reporter(error, event);
    } catch (failure) {
      reportToConsole(failure, event);
    }
  }
}
