import type { Battle } from '../battle/battle.js';
import { isWithin } from '../state/codec.js';
import { botsOf, openBattle, playBatch, SimulationError } from './batch.js';
import type { Bot } from './bots/index.js';
import { MAX_BATTLES, planOf, refuseRun, type SimulateOptions } from './plan.js';
import type { Simulation } from './results.js';
import { fixtureOf } from './schedule.js';
import { summarize } from './summary.js';

/** Plays every pair of teams on this thread. The same options always give the same results. */
export function simulate(options: SimulateOptions): Simulation {
  const plan = planOf(options);
  let cause: unknown;
  const { tally, to, failure } = playBatch(plan, { from: 0, to: plan.battles }, (error) => (cause = error));
  if (failure !== undefined) throw new SimulationError(plan.seed, to, failure, { cause });
  return summarize(plan, tally);
}

/** One battle of a run, before its first step. `playBattle(battle, bots, seed)` plays it as the run did. */
export interface SimulatedBattle {
  readonly battle: Battle;
  readonly bots: readonly [Bot, Bot];
  readonly seed: string;
  /** Of the teams in the seats p1 and p2. */
  readonly names: readonly [string, string];
}

/** Sets up the battle with this index, counted from 0, without playing those before it. */
export function simulatedBattle(options: SimulateOptions, index: number): SimulatedBattle {
  const plan = planOf({ ...options, battles: 1, compareWith: undefined });
  if (!isWithin(index, 0, MAX_BATTLES - 1)) refuseRun(`a battle's index to be from 0 to ${MAX_BATTLES - 1}`);
  const fixture = fixtureOf(plan, index);
  return {
    battle: openBattle(plan, plan.arenas[0], fixture),
    bots: botsOf(plan, fixture),
    seed: fixture.seed,
    names: [plan.names[fixture.seats[0]]!, plan.names[fixture.seats[1]]!],
  };
}
