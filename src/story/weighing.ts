// A trainer's Pokémon has the same moves turn after turn, so what its layers have to do about them is listed once.

import type { Move } from '../data/dex.js';
import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import type { Profile } from '../state/profile.js';
import type { AiLayer, Favour, MoveSlots, Scoring } from '../vm/story.js';
import type { Gen2Turn } from '../vm/turn.js';

export interface LinkedLayer {
  /** By effect byte. */
  readonly scorings: readonly (Scoring | undefined)[] | undefined;
  readonly run: AiLayer | undefined;
}

/** A scoring of the move in a slot, or else a layer's own function. */
interface Task {
  readonly slot: number;
  readonly move: Move | undefined;
  readonly scoring: Scoring | undefined;
  readonly run: AiLayer | undefined;
}

interface Agenda {
  readonly layers: readonly LinkedLayer[];
  readonly form: Profile;
  readonly moves: MoveSlots;
  readonly attacks: readonly number[];
  readonly tasks: readonly Task[];
}

/** It cannot go stale, since layers and forms never change: Mimic and Transform put another form in the slot. */
let last: Agenda | undefined;

/** Each layer applies its scorings, and then its own function. */
function agendaOf(battler: Battler, layers: readonly LinkedLayer[]): Agenda {
  const moves = [battler.move(0), battler.move(1), battler.move(2), battler.move(3)];
  const attacks: number[] = [];
  const tasks: Task[] = [];
  for (let slot = 0; slot < MAX_MOVES; slot++) if ((moves[slot]?.power ?? 0) > 0) attacks.push(slot);
  for (const { scorings, run } of layers) {
    for (let at = 0; at < MAX_MOVES && scorings !== undefined; at++) {
      const move = moves[at];
      const scoring = move === undefined ? undefined : scorings[move.effect];
      if (scoring !== undefined) tasks.push({ slot: at, move, scoring, run: undefined });
    }
    if (run !== undefined) tasks.push({ slot: 0, move: undefined, scoring: undefined, run });
  }
  return { layers, form: battler.form, moves, attacks, tasks };
}

export function weighMoves(turn: Gen2Turn, favour: Favour, layers: readonly LinkedLayer[]): void {
  const { user } = turn;
  if (last?.form !== user.form || last.layers !== layers) last = agendaOf(user, layers);
  const { moves, attacks, tasks } = last;
  for (let at = 0; at < tasks.length; at++) {
    const { slot, move, scoring, run } = tasks[at]!;
    if (scoring === undefined) {
      run!(turn, favour, moves, attacks);
    } else {
      // Apart from the sum, since a scoring may change any move's favour.
      const change = scoring(turn, move!, favour);
      favour[slot]! += change;
    }
  }
}
