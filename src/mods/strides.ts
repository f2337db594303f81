// A stride runs a list from some place on: as direct calls where it may be compiled, and otherwise one call at a time.

import type { Command } from '../vm/commands.js';
import { END } from '../vm/program.js';
import { compile } from './compile.js';

/** A command, or one of the game's macros, with what it is given. */
export interface Call {
  readonly run: Command;
  readonly operands: readonly unknown[];
  /** How many of the list's steps it stands for. */
  readonly length: number;
}

export function bindCall({ run, operands }: Pick<Call, 'run' | 'operands'>): Command {
  return operands.length === 0 ? run : (turn) => run(turn, ...operands);
}

// `turn.place` is kept just past the running call, so a call that has moved it has ended the list or jumped.

export function interpretCall(call: Call): Command {
  const run = bindCall(call);
  return (turn) => {
    turn.place += call.length;
    run(turn);
  };
}

type StrideMaker = (...operands: unknown[]) => Command;

/** The operands are left open, so that lists that differ only in those share their machine code. */
function compileCalls(calls: readonly Call[]): StrideMaker {
  const names = calls.map(({ operands }, call) => operands.map((_, at) => `operand${call}_${at}`));
  return compile('make', names.flat().join(', '), (bind) => {
    const lines = calls.map(({ run, length }, call) => {
      const made = `${bind(run)}(${['turn', ...names[call]!].join(', ')})`;
      return `turn.place = place += ${length}; ${made}; if (turn.place !== place) return;`;
    });
    return ['return function list(turn) {', 'let { place } = turn;', ...lines, `turn.place = ${END};`, '};'].join('\n');
  });
}

/** Lists that make the same calls share one function, which then grows hot sooner and stays in the processor's cache. */
export class StrideCompiler {
  private readonly ids = new Map<unknown, number>();
  private readonly makers = new Map<string, StrideMaker>();
  private readonly strides = new Map<string, Command>();

  strideOf(calls: readonly Call[]): Command {
    const operands = calls.flatMap((call) => call.operands);
    const shape = this.keyOf(calls.map(({ run }) => run));
    const key = `${shape} ${this.keyOf(operands)}`;
    if (!this.makers.has(shape)) this.makers.set(shape, compileCalls(calls));
    if (!this.strides.has(key)) this.strides.set(key, this.makers.get(shape)!(...operands));
    return this.strides.get(key)!;
  }

  private keyOf(values: readonly unknown[]): string {
    for (const value of values) if (!this.ids.has(value)) this.ids.set(value, this.ids.size);
    return values.map((value) => this.ids.get(value)).join();
  }
}
