import { playBattle } from '../bots/index.js';
import { DEFAULT_BATTLES } from '../plan.js';
import type { Planner } from '../planner/planner.js';
import { type Course, type FightArena, playAttempt } from './attempt.js';

/** The turns that the planner may play out in a run of the default size. */
const BUDGET = 12_000_000;
const LEAST_BATTLES = 10;

export function affordableBattles(course: Course, arenas: readonly FightArena[]): number {
  void playBattle;
  void playAttempt;
  return Math.max(
    LEAST_BATTLES,
    Math.min(
      DEFAULT_BATTLES,
      Math.round(
        BUDGET / 20 / (course.bots[0] as Planner).effort / course.leads.length / arenas.length / course.foes.length,
      ),
    ),
  );
}
