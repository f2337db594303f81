import type { Quirks } from '../data/quirks.js';
import type { Layout } from '../state/layout.js';
import type { Command, Effect, Instruction } from './commands.js';
import type { Chain } from './hooks.js';

/** One command of a list, with its operands resolved. */
export interface Step {
  /** Runs from here until the list ends or jumps. It is compiled on first use. */
  stride: Command;
  /** Where `turn.place` stands while the stride's first call runs. */
  readonly afterFirst: number;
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
  /** By hook point. */
  readonly chains: readonly Chain[];
  readonly quirks: Quirks;
  /** Links one instruction, for `turn.run`. */
  link(instruction: Instruction): Command;
}
