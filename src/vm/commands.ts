import type { Trait } from '../data/traits.js';
import type { Gen2Turn } from './turn.js';

export type OperandValue = string | number | boolean;

/** One line of an effect's list: a command's name, or the name and its operands. `['label', name]` marks a place. */
export type Instruction = string | readonly [command: string, ...operands: OperandValue[]];

export interface Operand {
  readonly name: string;
  /**
   * A list is the words allowed. The command receives a `label` as a place for `turn.jump`,
   * and a `condition` as the handle of the condition with that name. A `status` or `weather` is any that is registered.
   */
  readonly type: 'integer' | 'text' | 'boolean' | 'label' | 'condition' | 'status' | 'weather' | readonly string[];
  readonly min?: number;
  readonly max?: number;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- operands are checked against `operands` when lists are linked
export type Command = (turn: Gen2Turn, ...operands: any[]) => void;

/** Stands in for a command. It calls `run` to do what that command does, with the same operands. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as for `Command`
export type CommandWrapper = (turn: Gen2Turn, run: () => void, ...operands: any[]) => void;

export interface CommandDefinition {
  /** One sentence for the command reference and `gen2vm explain`. */
  readonly doc?: string;
  readonly operands?: readonly Operand[];
  readonly run: Command;
}

/** A command that stands for a list of finer ones. */
export interface MacroDefinition {
  readonly doc?: string;
  readonly expandsTo: readonly string[];
}

export type RegisteredCommand = (CommandDefinition | MacroDefinition) & { readonly name: string; readonly mod: string };

export interface EffectOptions {
  /** What moves may call it by, in place of its byte. */
  readonly name?: string;
  readonly traits?: readonly Trait[];
  /** 0 is an ordinary move's. */
  readonly priority?: number;
}

export interface Effect extends Required<EffectOptions> {
  readonly byte: number;
  readonly list: readonly Instruction[];
  /** The mod that set its list. */
  readonly mod: string;
}

export function partsOf(instruction: Instruction): readonly [string, ...OperandValue[]] {
  return typeof instruction === 'string' ? [instruction] : instruction;
}

export function formatInstruction(instruction: Instruction): string {
  const [name, ...operands] = partsOf(instruction);
  return name === 'label' ? `${operands[0]}:` : [name, ...operands].join(' ');
}
