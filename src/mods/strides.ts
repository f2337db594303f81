// A stride runs a list from some place on: as direct calls where it may be compiled, and otherwise one call at a time.

import type { Command } from '../vm/commands.js';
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

/** `turn.place` is kept just past the running call, so a call that has moved it has ended the list or jumped. */
function compileStride(calls: readonly Call[]): Command {
  return compile('list', 'turn', (bind) =>
    calls
      .map(({ run, operands, length }, at) => {
        const advance =
          at === 0 ? 'let { place } = turn;' : `if (turn.place !== place) return; turn.place = place += ${length};`;
        return `${advance} ${bind(run)}(${['turn', ...operands.map(bind)].join(', ')});`;
      })
      .join('\n'),
  );
}

/** Lists that make the same calls share one function, which then grows hot sooner. */
export class StrideCompiler {
  private readonly ids = new Map<unknown, number>();
  private readonly strides = new Map<string, Command>();

  constructor(private readonly compiled: boolean) {}

  strideOf(calls: readonly Call[]): Command {
    const first = calls[0]!;
    if (!this.compiled || (calls.length === 1 && first.operands.length === 0)) return bindCall(first);
    const key = calls.map(({ run, operands }) => [run, ...operands].map((value) => this.idOf(value))).join(';');
    if (!this.strides.has(key)) this.strides.set(key, compileStride(calls));
    return this.strides.get(key)!;
  }

  private idOf(value: unknown): number {
    if (!this.ids.has(value)) this.ids.set(value, this.ids.size);
    return this.ids.get(value)!;
  }
}
