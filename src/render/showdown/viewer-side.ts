import type { Stage } from '../../state/declarations.js';
import { fitsAny, type Held } from '../conditions.js';
import type { SideEvent } from '../portrayals/types.js';

/** One side as Showdown's viewer holds it, after the lines written so far. */
export class ViewerSide {
  /** By party slot. */
  readonly names: string[] = [];
  slot = 0;
  /** The active Pokémon's status, if the protocol has it. */
  status = '';
  /** The status that it shows as a condition, since the protocol lacks it. */
  foreignStatus = '';
  /** The last move that it was not made to use by another. */
  chosenMove = '';
  stages: Partial<Record<Stage, number>> = {};
  conditions: readonly Held[] = [];

  constructor(
    readonly id: string,
    readonly player: string,
  ) {}

  ident(slot = this.slot): string {
    return `${this.id}${slot === this.slot ? 'a' : ''}: ${this.names[slot] ?? '?'}`;
  }

  /** Forgets what the viewer forgets by itself on an event about this side. */
  dropOn(event: SideEvent): void {
    if (event.type === 'faint' || (event.type === 'switch' && event.cause !== 'batonPass')) {
      [this.stages, this.conditions, this.foreignStatus] = [{}, [], ''];
    }
    this.conditions = this.conditions.filter(({ lifetime }) => !fitsAny(event, lifetime.viewerDropsOn));
  }
}
