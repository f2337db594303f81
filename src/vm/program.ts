import type { Quirks } from '../data/quirks.js';
import type { Layout } from '../state/layout.js';
import type { Command, Effect, Instruction } from './commands.js';
import type { Chain } from './hooks.js';

/** One command of a list, with its operands resolved. */
export interface Step {
  /** Runs from here, at most until the list ends or jumps, and leaves `turn.place` at what is next. */
  stride: Command;
  /** Runs this command alone. */
  readonly run: Command;
  readonly instruction: Instruction;
  readonly effect: Effect;
}

/** The place of the program's first entry, which is empty: going there ends the move. */
export const END = 0;

/** Everything that the VM needs of a rule set, linked once. */
export interface Program {
  readonly layout: Layout;
  /** Every effect's steps, each list followed by an empty entry. */
  readonly steps: readonly (Step | undefined)[];
  /** By effect byte, the stride of its first step. Most moves need no other, and these lie together in memory. */
  readonly openings: readonly Command[];
  /** By hook point. */
  readonly chains: readonly Chain[];
  readonly quirks: Quirks;
  readonly hasWrappers: boolean;
  /** Links one instruction, for `turn.run`. */
  link(instruction: Instruction): Command;
}
