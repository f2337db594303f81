import type { Quirks } from '../data/quirks.js';
import type { Layout } from '../state/layout.js';
import type { Command, Effect, Instruction } from './commands.js';
import type { Listener } from './hooks.js';

/** A command with its operands resolved. */
export interface Step {
  readonly run: Command;
  readonly first: unknown;
  readonly second: unknown;
  readonly instruction: Instruction;
  readonly effect: Effect;
  /** `run`, or the shortcut of a macro that spells this step and the next few. */
  readonly stride: Command;
  readonly afterStride: number;
}

/** The place of the program's first entry, which is empty: going there ends the move. */
export const END = 0;

/** Everything that the VM needs of a rule set, linked once. */
export interface Program {
  readonly layout: Layout;
  /** Every effect's steps, each list followed by an empty entry. */
  readonly steps: readonly (Step | undefined)[];
  /** By hook point, p1's chain and then p2's. Each begins with a link that has no hooks. */
  readonly listeners: readonly Listener[];
  readonly quirks: Quirks;
  /** Links one instruction, for `turn.run`. */
  link(instruction: Instruction): Command;
}
