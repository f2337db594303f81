import { type FightPlan, fightPlanOf, type FightTerms } from '../../sim/fight/plan.js';
import { isPlanner } from '../../sim/planner/planner.js';
import type { Seed } from '../../state/generator.js';
import { loadRunCode, type RunCode, type Sources } from './run-code.js';

/** As the options of `fight`, with paths in place of rules. `bot` may be a bot's file. */
export interface FightRunOptions extends FightTerms, Omit<Sources, 'bots'> {
  readonly seed: Seed;
  readonly battles?: number | undefined;
  readonly turnLimit?: number | undefined;
}

/** The planner is made for each fight's goal, so it is not loaded ahead as other bots are. */
export const botSourcesOf = (bot: string | undefined): string[] => (bot === undefined || isPlanner(bot) ? [] : [bot]);

export function loadFightCode({ mods, compareMods, bot }: FightRunOptions): Promise<RunCode> {
  return loadRunCode({ mods, compareMods, bots: botSourcesOf(bot) });
}

export function fightWith({ rules, compareWith, bots }: RunCode, options: FightRunOptions): FightPlan {
  return fightPlanOf({ ...options, rules, compareWith, bot: bots[0]?.bot ?? options.bot });
}
