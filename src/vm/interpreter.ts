import type { Move } from '../data/dex.js';
import { ModError } from '../data/errors.js';
import { formatInstruction } from './commands.js';
import { POINTS } from './hook-points.js';
import { ask, isDue, notify } from './hooks.js';
import { END, type Step } from './program.js';
import { listMove, takeMove } from './suspension.js';
import type { Gen2Turn } from './turn.js';

/** Jumps and calls in one move. The game's longest makes about 512. */
export const STEP_BUDGET = 10_000;

/** Runs each command of a step in the VM's place, by calling `run`. For traces, coverage and branching at a roll. */
export type CommandWatcher = (step: Pick<Step, 'instruction' | 'effect'>, turn: Gen2Turn, run: () => void) => void;

/** What kind of list is running. Only a move that is its user's own action can make the turn wait for a choice. */
export const Running = { nothing: 0, action: 1, aside: 2, pausing: 3, pastItsEnd: 4 } as const;
export type Running = (typeof Running)[keyof typeof Running];

/** How a move came to be used. Only a chosen one costs PP and becomes its user's last move. */
export const Origin = { chosen: 0, run: 1, bounced: 2 } as const;

function runWatched(turn: Gen2Turn, watcher: CommandWatcher): void {
  const { steps } = turn;
  for (let step = steps[turn.place++]; step; step = steps[turn.place++]) watcher(step, turn, () => step!.run(turn));
  turn.place = END;
}

function runStrides(turn: Gen2Turn): void {
  const { steps } = turn;
  for (let step = steps[turn.place]; step !== undefined; step = steps[turn.place]) step.stride(turn);
  turn.place = END;
}

function runUnwatched(turn: Gen2Turn): void {
  const { move } = turn;
  if (turn.place === move.entry) turn.openings[move.effect]!(turn);
  if (turn.place !== END) runStrides(turn);
}

/** Runs the `afterMove` hooks, unless the move has had them. */
export function endMove(turn: Gen2Turn): void {
  if (turn.running >= Running.pausing) return;
  turn.running = Running.pastItsEnd;
  notify(turn, POINTS.afterMove, turn.user, turn.move);
}

/** Runs the list from `turn.place` until it ends. Returns whether it has paused the turn. */
export function runList(turn: Gen2Turn, kind: Running): boolean {
  turn.running = kind;
  if (turn.watcher === undefined) runUnwatched(turn);
  else runWatched(turn, turn.watcher);
  if (isDue(turn.user, POINTS.afterMove)) endMove(turn);
  const hasPaused = (turn.running as Running) === Running.pausing;
  turn.running = Running.nothing;
  return hasPaused;
}

/** Runs a move that its user did not choose, and leaves the user to go on with the one that it did. */
export function runAside(turn: Gen2Turn, move: Move, origin: number): void {
  const { user } = turn;
  const { selectedMove, calledMove } = user;
  const wasLockedIn = ask(turn, POINTS.lockedIn, user);
  turn.beginMove(move);
  turn.origin = origin;
  runList(turn, Running.aside);
  user.selectedMove = selectedMove;
  user.calledMove = calledMove;
  // What locks it in would go on with the selected move, which could never finish it.
  if (!wasLockedIn && ask(turn, POINTS.lockedIn, user)) turn.interrupt(user);
}

/** The target uses the move against its user, and the user's own list ends as a miss. */
export function bounce(turn: Gen2Turn): void {
  const original = listMove(turn, []);
  turn.face(turn.target);
  runAside(turn, turn.move, Origin.bounced);
  takeMove(turn, original);
  turn.missed = true;
  turn.end();
}

/** Only jumps and calls can keep a list going, so they alone spend the budget. */
export function spendBudget(turn: Gen2Turn): void {
  if (++turn.jumps > STEP_BUDGET) refuseRunaway(turn);
}

function refuseRunaway(turn: Gen2Turn): never {
  const step = turn.steps[turn.place - 1];
  const where = step ? `command "${formatInstruction(step.instruction)}" of ` : '';
  const problem = `${where}${turn.move.name} was still going after ${STEP_BUDGET} jumps on turn ${turn.field.turn}.`;
  throw new ModError('runaway', step?.effect.mod ?? 'unknown', `${problem} Give its loop a way out.`);
}

/** How many of the list's steps are left from `place`. A pause keeps this, so saves do not depend on the linking. */
export function stepsLeft(turn: Gen2Turn, place: number): number {
  return turn.steps.indexOf(undefined, place) - place;
}
