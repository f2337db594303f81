import { type Move, NEUTRAL } from '../data/dex.js';
import { ModError } from '../data/errors.js';
import { formatInstruction } from './commands.js';
import { END, type Step } from './program.js';
import type { Gen2Turn } from './turn.js';

/** Jumps and calls in one move. The game's longest, a multi-hit move after a missed Beat Up, makes about 512. */
export const STEP_BUDGET = 10_000;

/** Runs each command of a step in the VM's place, by calling `run`. For traces, coverage and branching at a roll. */
export type CommandWatcher = (step: Pick<Step, 'instruction' | 'effect'>, turn: Gen2Turn, run: () => void) => void;

/** Only a move that is its user's own action can make the turn wait for a choice. */
export const Pausing = { barred: 0, allowed: 1, requested: 2 } as const;
export type Pausing = (typeof Pausing)[keyof typeof Pausing];

/** Loads a move's own values, and goes to the top of its list. */
export function loadMove(turn: Gen2Turn, move: Move): void {
  turn.move = move;
  turn.type = move.type;
  turn.power = move.power;
  turn.accuracy = move.accuracyByte;
  turn.place = move.entry;
}

export function beginMove(turn: Gen2Turn, move: Move): void {
  loadMove(turn, move);
  turn.attack = turn.defense = turn.level = 1;
  turn.effectiveness = NEUTRAL;
  turn.missed = turn.effectFailed = turn.lockedOn = turn.brokeSubstitute = false;
  turn.hits = turn.hitsLeft = turn.jumps = 0;
}

/** Runs the list from `turn.place` until it ends or pauses. */
export function interpret(turn: Gen2Turn): void {
  turn.inMove = true;
  if (turn.watcher === undefined) runQuickly(turn);
  else runWatched(turn, turn.watcher);
  turn.inMove = false;
  turn.place = END;
}

function runQuickly(turn: Gen2Turn): void {
  const { steps } = turn.program;
  for (let step = steps[turn.place]; step !== undefined; step = steps[turn.place]) {
    turn.place = step.afterStride;
    step.stride(turn, step.first, step.second);
  }
}

function runWatched(turn: Gen2Turn, watcher: CommandWatcher): void {
  const { steps } = turn.program;
  for (let next = steps[turn.place++]; next !== undefined; next = steps[turn.place++]) {
    const step = next;
    watcher(step, turn, () => step.run(turn, step.first, step.second));
  }
}

/** Only jumps and calls can keep a list going, so they alone spend the budget. */
export function spendBudget(turn: Gen2Turn): void {
  if (++turn.jumps <= STEP_BUDGET) return;
  const step = turn.program.steps[turn.place - 1];
  const where = step ? `command "${formatInstruction(step.instruction)}" of ` : '';
  const problem = `${where}${turn.move.name} was still going after ${STEP_BUDGET} jumps on turn ${turn.field.turn}.`;
  throw new ModError('runaway', step?.effect.mod ?? 'unknown', `${problem} Give its loop a way out.`);
}

/** How many of the list's steps are left from `place`. A pause keeps this, so saves do not depend on the linking. */
export function stepsLeft(turn: Gen2Turn, place: number): number {
  return turn.program.steps.indexOf(undefined, place) - place;
}
