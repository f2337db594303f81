// All of a point's hooks as one function: compiled to direct calls, or interpreted. The two must agree.

import type { Battler } from '../state/battler.js';
import type { HookPoint } from '../vm/point.js';
import type { AnyHook, Chain } from '../vm/hooks.js';
import { type Bind, compile } from './compile.js';

/** What a hook waits for. */
export interface Gate {
  holds(self: Battler): boolean;
  /** The same test as an expression of `self`. */
  source(bind: Bind): string;
}

export interface Listener {
  readonly gate: Gate;
  readonly run: AnyHook;
  /** For the hook that stands for all held items: the one that it runs for each, by the item's number. */
  readonly byItem?: readonly (AnyHook | undefined)[];
}

const modifies = ({ kind }: HookPoint): boolean => kind === 'modifier' || kind === 'shift';

export function interpretChain(point: HookPoint, listeners: readonly Listener[]): Chain {
  return (turn, self, given, detail) => {
    const { user } = turn;
    if (point.runs !== 'move') turn.face(self);
    let value = given;
    let answer: unknown;
    for (const { gate, run } of listeners) {
      if (!gate.holds(self)) continue;
      const returned = run(turn, self, value as never, detail as never);
      if (modifies(point)) value = returned ?? value;
      else if (point.kind === 'veto' ? returned === false : point.kind === 'claim' && returned) {
        answer = returned;
        break;
      }
    }
    if (point.runs === 'own') turn.face(user);
    return modifies(point) ? value : answer;
  };
}

function statementOf(point: HookPoint, test: string, call: string): string {
  if (modifies(point)) return `if (${test}) value = ${call} ?? value;`;
  if (point.kind === 'veto') return `if (${test} && ${call} === false) { answer = false; break hooks; }`;
  if (point.kind === 'claim') return `if (${test} && (answer = ${call} || undefined) !== undefined) break hooks;`;
  return `if (${test}) ${call};`;
}

function sourceOf(point: HookPoint, { gate, run, byItem }: Listener, bind: Bind): string {
  const statement = (test: string, hook: AnyHook): string =>
    statementOf(point, test, `${bind(hook)}(turn, self, value, detail)`);
  if (!byItem) return statement(gate.source(bind), run);
  const hooks = [...new Set(byItem)];
  const cases = hooks.map((hook, at) => (hook ? `case ${at}: ${statement('true', hook)} break;` : ''));
  const caseOf = bind(Array.from(byItem, (hook) => hooks.indexOf(hook)));
  return `if (${gate.source(bind)}) switch (${caseOf}[self.item.number]) {\n${cases.join('\n')}\n}`;
}

const FACING = {
  move: ['', ''],
  own: ['const { user } = turn; if (user !== self) turn.face(self);', 'if (user !== self) turn.face(user);'],
  both: ['turn.face(self);', ''],
};

export function compileChain(name: string, point: HookPoint, listeners: readonly Listener[]): Chain {
  const [enter, leave] = FACING[point.runs];
  return compile(name, 'turn, self, value, detail', (bind) =>
    [
      'let answer;',
      enter,
      'hooks: {',
      ...listeners.map((listener) => sourceOf(point, listener, bind)),
      '}',
      leave,
      `return ${modifies(point) ? 'value' : 'answer'};`,
    ].join('\n'),
  );
}
