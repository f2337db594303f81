import type { BattleEvent } from '../../events/types.js';
import type { Portrayer } from '../portrayals/portray.js';

/** The protocol marks a miss on the move's own line, so that line waits until the move's outcome is known. */
export class MissMarker {
  private waiting = '';
  private side = 0;

  constructor(private readonly portrayer: Portrayer) {}

  /** Takes an event's lines, and returns those that can be written now. */
  pass(event: BattleEvent, lines: string): string {
    if (this.waiting && 'side' in event && event.side === this.side) {
      if (event.type === 'fail' && event.reason === 'missed') return this.flush().replace('\n', '|[miss]\n') + lines;
      // Magnitude's strength and Explosion's blast come before the miss is known.
      if (event.type === 'activate' || event.type === 'damage') {
        this.waiting += lines;
        return '';
      }
    }
    const ready = this.flush();
    if (event.type !== 'move' || this.portrayer.of(event.move).pauses) return ready + lines;
    [this.waiting, this.side] = [lines, event.side];
    return ready;
  }

  flush(): string {
    const { waiting } = this;
    this.waiting = '';
    return waiting;
  }
}
