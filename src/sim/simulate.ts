import type { Team } from '../data/member.js';
import { isWithin } from '../state/codec.js';
import { playWhole } from './batch.js';
import type { Bot } from './bots/index.js';
import { MAX_BATTLES, planOf, refuseRun, type SimulateOptions } from './plan.js';
import type { Simulation } from './results.js';
import { bySeat, fixtureOf } from './schedule.js';

/** Plays every pair of teams on this thread. The same options always give the same results. */
export function simulate(options: SimulateOptions): Simulation {
  return playWhole(planOf(options));
}

/** One battle of a run, as options for `rules.createBattle` or `recordBattle`. Its lists are by seat. */
export interface SimulatedBattle {
  readonly teams: readonly [Team, Team];
  readonly players: readonly [string, string];
  readonly seed: string;
  readonly turnLimit: number;
  /** `playBattle(battle, bots, seed)` plays it as the run did. */
  readonly bots: readonly [Bot, Bot];
}

/** Sets up the battle with this index, counted from 0, without playing those before it. */
export function simulatedBattle(options: SimulateOptions, index: number): SimulatedBattle {
  const plan = planOf({ ...options, battles: 1, compareWith: undefined });
  if (!isWithin(index, 0, MAX_BATTLES - 1)) refuseRun(`a battle's index to be from 0 to ${MAX_BATTLES - 1}`);
  const fixture = fixtureOf(plan, index);
  return {
    teams: bySeat(plan.arenas[0].teams, fixture),
    players: bySeat(plan.names, fixture),
    seed: fixture.seed,
    turnLimit: plan.turnLimit,
    bots: bySeat(plan.bots, fixture),
  };
}
