import type { ShownStatus } from '../../events/types.js';
import type { Stage } from '../../state/declarations.js';
import { titleOf } from '../words.js';
import { field } from './fields.js';

/** What a viewer has been told of one side. */
export class Told {
  /** By party slot. */
  readonly names: string[] = [];
  slot = 0;
  status: ShownStatus = '';
  stages: Partial<Record<Stage, number>> = {};
  move = '?';
  wrap = 'Wrap';

  constructor(
    readonly id: string,
    readonly player: string,
  ) {}

  ident(slot = this.slot): string {
    return `${this.id}${slot === this.slot ? 'a' : ''}: ${this.names[slot] ?? '?'}`;
  }
}

/** Fills the gaps in one of the lines of `lines.ts`. */
export function fillLine(line: string, own: Told, foe: Told, detail: string | number, name?: string): string {
  return line.replace(/\{(\w+)\}/g, (_, gap: string) => {
    switch (gap) {
      case 'who':
        return own.ident();
      case 'foe':
        return foe.ident();
      case 'side':
        return `${own.id}: ${own.player}`;
      case 'name':
        return field(titleOf(name));
      case 'move':
      case 'wrap':
        return field(own[gap]);
      case 'foeMove':
        return field(foe.move);
      default:
        return field(detail);
    }
  });
}
