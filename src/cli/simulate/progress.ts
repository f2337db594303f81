import type { Progress } from '../../node/sim/index.js';
import { countText } from '../layout.js';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

function durationText(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** A bar on stderr when that is a terminal, and otherwise nothing. */
export class ProgressBar {
  private first: { readonly played: number; readonly time: number } | undefined;
  private drawnAt: number | undefined;

  update({ played, planned }: Progress): void {
    if (!process.stderr.isTTY) return;
    const time = performance.now();
    const first = (this.first ??= { played, time });
    if (time - (this.drawnAt ?? first.time) < REDRAW_MS) return;
    this.drawnAt = time;
    const filled = Math.floor((BAR_WIDTH * played) / planned);
    const secondsLeft = ((planned - played) * (time - first.time)) / 1000 / Math.max(1, played - first.played);
    const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
    const line = `${bar} ${countText(played)} of ${countText(planned)} battles, ${durationText(secondsLeft)} left`;
    // A line that wraps cannot be redrawn.
    process.stderr.write(`${CLEAR_LINE}${line.slice(0, (process.stderr.columns || Infinity) - 1)}`);
  }

  clear(): void {
    if (this.drawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  }
}
