// A trainer's Pokémon has the same moves turn after turn, so what its layers have to do about them is listed once.

import type { Move } from '../data/dex.js';
import { MAX_MOVES } from '../data/member.js';
import type { Battler } from '../state/battler.js';
import type { Profile } from '../state/profile.js';
import type { AiLayer, Candidate, Candidates, Scoring } from '../vm/story.js';
import type { Gen2Turn } from '../vm/turn.js';

const UNUSABLE = -60;

export interface LinkedLayer {
  /** By effect byte. */
  readonly scorings: readonly (Scoring | undefined)[] | undefined;
  readonly run: AiLayer | undefined;
  /** Which moves `run` is given. With none of them it is passed over. */
  readonly concerns: ((move: Move) => boolean) | undefined;
}

/** A scoring of one candidate, or else a layer's own function. */
interface Task {
  readonly scored: Candidate | undefined;
  readonly scoring: Scoring | undefined;
  readonly run: AiLayer | undefined;
  readonly given: Candidates;
  readonly next: Task | undefined;
}

interface Agenda {
  readonly layers: readonly LinkedLayer[];
  readonly form: Profile;
  readonly candidates: Candidates;
  readonly firstTask: Task | undefined;
  /** A decision is using its candidates, so one that a mod's layer starts meanwhile needs others. */
  isInUse: boolean;
}

/** It cannot go stale, since layers and forms never change: Mimic and Transform put another form in the slot. */
let last: Agenda | undefined;

export function concernedBy(concerns: LinkedLayer['concerns'], candidates: Candidates): Candidates {
  return concerns === undefined ? candidates : candidates.filter(({ move }) => concerns(move));
}

/** Each layer applies its scorings, and then its own function. The chain is made from its end. */
function chainTasks(candidates: Candidates, layers: readonly LinkedLayer[]): Task | undefined {
  let next: Task | undefined;
  let lastConcerns: LinkedLayer['concerns'];
  let concerned = candidates;
  for (let layer = layers.length - 1; layer >= 0; layer--) {
    const { scorings, run, concerns } = layers[layer]!;
    // Most layers that pick their moves pick the same ones.
    if (concerns !== undefined && concerns !== lastConcerns)
      concerned = concernedBy((lastConcerns = concerns), candidates);
    const given = concerns === undefined ? candidates : concerned;
    if (run !== undefined && given.length > 0) next = { scored: undefined, scoring: undefined, run, given, next };
    for (let at = candidates.length - 1; at >= 0 && scorings !== undefined; at--) {
      const scored = candidates[at]!;
      const scoring = scorings[scored.move.effect];
      if (scoring !== undefined) next = { scored, scoring, run: undefined, given: candidates, next };
    }
  }
  return next;
}

function agendaOf(battler: Battler, layers: readonly LinkedLayer[]): Agenda {
  const candidates: Candidate[] = [];
  for (let slot = 0; slot < MAX_MOVES; slot++) {
    const move = battler.move(slot);
    if (move !== undefined) candidates.push({ slot, move, favour: 0, estimate: -1 });
  }
  return { layers, form: battler.form, candidates, firstTask: chainTasks(candidates, layers), isInUse: false };
}

export function weighMoves(turn: Gen2Turn, usable: number, layers: readonly LinkedLayer[]): Candidates {
  const { user } = turn;
  if (last?.form !== user.form || last.layers !== layers || last.isInUse) last = agendaOf(user, layers);
  const agenda = last;
  const { candidates, firstTask } = agenda;
  agenda.isInUse = true;
  for (let at = 0; at < candidates.length; at++) {
    const candidate = candidates[at]!;
    candidate.favour = usable & (1 << candidate.slot) ? 0 : UNUSABLE;
    candidate.estimate = -1;
  }
  for (let task = firstTask; task !== undefined; task = task.next) {
    const { scored, scoring, run, given } = task;
    if (scored === undefined) {
      run!(turn, given);
    } else {
      // Apart from the sum, since a scoring may change any move's favour.
      const change = scoring!(turn, scored.move, given);
      scored.favour += change;
    }
  }
  agenda.isInUse = false;
  return candidates;
}
