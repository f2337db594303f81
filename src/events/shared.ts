// Freezing an event costs a sixth of a turn, so the two kinds that come on most turns are made once and shared.

import type { Move } from '../data/dex.js';
import type { SideIndex } from '../state/declarations.js';
import type { BattleEvent } from './types.js';

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

/** An event takes the place of any other that falls on the same entry. */
const ENTRIES = 1024;
const turns: (EventOf<'turn'> | undefined)[] = Array.from({ length: ENTRIES });
const moves: (EventOf<'move'> | undefined)[] = Array.from({ length: ENTRIES });

/** The last that were handed out. Asking V8 whether an object is frozen costs half as much as freezing it. */
const latest: Record<'turn' | 'p1' | 'p2', BattleEvent | undefined> = { turn: undefined, p1: undefined, p2: undefined };

export function turnEvent(turn: number): BattleEvent {
  const at = turn & (ENTRIES - 1);
  const known = turns[at];
  return (latest.turn = known?.turn === turn ? known : (turns[at] = Object.freeze({ type: 'turn', turn })));
}

function moveEvent(side: SideIndex, { number, name }: Move, called: boolean): BattleEvent {
  if (called) return { type: 'move', side, move: name, called };
  const at = (2 * number + side) & (ENTRIES - 1);
  const known = moves[at];
  const event = known?.move === name ? known : (moves[at] = Object.freeze({ type: 'move', side, move: name, called }));
  return side === 0 ? (latest.p1 = event) : (latest.p2 = event);
}

export function reportMove(events: BattleEvent[], side: SideIndex, move: Move, called: boolean): void {
  // Made first, since V8 calls `push` the slow way when working out its argument takes a branch.
  const event = moveEvent(side, move, called);
  events.push(event);
}

export function freezeEvent(event: BattleEvent): void {
  if (event !== latest.turn && event !== latest.p1 && event !== latest.p2) Object.freeze(event);
}
