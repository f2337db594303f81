import { playBattle } from '../bots/index.js';
import { DEFAULT_BATTLES } from '../plan.js';
import type { Planner } from '../planner/planner.js';
import { type Course, type FightArena, playAttempt } from './attempt.js';

// Work is counted in turns played out and not in seconds, so that a seed gives the same results on any machine.

const RUN_STEPS = 14_000_000;
/** What setting up a battle and following its events cost, and how much more a turn costs under mods or in a catch. */
const BATTLE_STEPS = 1000;
const WITH_MODS = 1.5;
const IN_A_CATCH = 1.5;
const PILOT_STEPS = 200_000;
const PILOT_ATTEMPTS = { least: 3, most: 12 };
const LEAST_BATTLES = 10;

/** The work of one attempt, from a few that are played on a seed of their own and count for nothing else. */
function pilot(course: Course, arena: FightArena): number {
  let [steps, attempts] = [0, 0];
  while (attempts < PILOT_ATTEMPTS.least || (attempts < PILOT_ATTEMPTS.most && steps < PILOT_STEPS)) {
    playAttempt({ ...course, seed: `pilot ${attempts}` }, arena, attempts++, (options, bot) => {
      const battle = arena.rules.createStoryBattle(options);
      const before = (bot as Planner).steps;
      playBattle(battle, [bot, bot], options.seed);
      steps += BATTLE_STEPS + (bot as Planner).steps - before;
      return battle;
    });
  }
  return (
    (steps / attempts) *
    (arena.rules.mods.length > 0 ? WITH_MODS : 1) *
    (course.setting.goal === 'catch' ? IN_A_CATCH : 1)
  );
}

/** How many battles the planner can play with each lead in a run of the default size. */
export function affordableBattles(course: Course, arenas: readonly FightArena[]): number {
  const each = arenas.reduce((steps, arena) => steps + course.leads.length * pilot(course, arena), 0);
  const battles = Math.min(DEFAULT_BATTLES, RUN_STEPS / each);
  const round = battles > 200 ? 50 : battles > 50 ? 10 : 5;
  return Math.max(LEAST_BATTLES, Math.floor(battles / round) * round);
}
