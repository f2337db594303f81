import { Gen2Error } from '../../data/errors.js';
import type { MemberSpec } from '../../data/member.js';
import { quote } from '../../data/text.js';
import { describeModDifference } from '../../saves/mod-difference.js';
import type { Rules } from '../../mods/rules.js';
import { builtInBot } from '../../sim/bots/built-in.js';
import type { Bot } from '../../sim/bots/index.js';
import { type FightPlan, fightPlanOf, type FightTerms } from '../../sim/fight/plan.js';
import { type Plan, planOf, type RunOptions } from '../../sim/plan.js';
import type { RulesStamp } from '../../sim/results.js';
import type { Run } from '../../sim/run.js';
import { stampOfRules } from '../../sim/summary.js';
import { ENGINE_VERSION } from '../package.js';
import type { BotStamp, ModImports, RunCode } from './run-code.js';

/** One rule set, with the teams as it reads them. */
interface Arm {
  readonly rules: RulesStamp;
  readonly teams: readonly (readonly MemberSpec[])[];
}

/** A run as it is sent to a thread or a queue's worker. It is data alone: code is named by fingerprint. */
export interface Order extends Pick<RunOptions, 'sheets' | 'pool'> {
  readonly engine: string;
  /** The run's rules, then any that they are compared with. */
  readonly arms: readonly Arm[];
  readonly modImports: ModImports;
  readonly bots: readonly BotStamp[];
  readonly battles: number;
  readonly seed: string;
  readonly turnLimit: number;
  readonly stats: boolean;
  /** A fight has this, and no teams. */
  readonly fight?: FightTerms;
}

/** A run of a kind that an order can stand for. */
export type Orderable<Results = unknown> = Run<Results> & (Plan | FightPlan);

export function planWith({ rules, compareWith, bots }: RunCode, options: RunOptions): Plan {
  return planOf({ ...options, rules, compareWith, bots: bots.map(({ bot }) => bot) });
}

export function orderOf(code: RunCode, plan: Plan | FightPlan): Order {
  const { arenas, battlesEach, seed, turnLimit } = plan;
  return {
    engine: ENGINE_VERSION,
    arms: arenas.map((arena) => ({ rules: stampOfRules(arena), teams: 'teams' in arena ? arena.teams : [] })),
    modImports: code.modImports,
    bots: code.bots.map(({ stamp }) => stamp),
    battles: battlesEach,
    seed,
    turnLimit,
    ...('terms' in plan
      ? { stats: true, fight: plan.terms }
      : { stats: plan.stats, sheets: plan.sheets, pool: plan.pool }),
  };
}

function refuse(reason: string): never {
  throw new Gen2Error('refused', reason);
}

function matchingRules(code: RunCode, { fingerprint, mods }: RulesStamp): Rules {
  const found = [code.rules, code.compareWith].find((rules) => rules?.fingerprint === fingerprint);
  const difference = describeModDifference(mods, code.rules.mods);
  return (
    found ?? refuse(`The job's rules fingerprint is ${fingerprint}, not ${code.rules.fingerprint}: ${difference}.`)
  );
}

function matchingBot(code: RunCode, { name, hash }: BotStamp): Bot {
  const namesakes = code.bots.filter(({ stamp }) => stamp.name === name);
  const found = hash === undefined ? builtInBot(name) : namesakes.find(({ stamp }) => stamp.hash === hash)?.bot;
  const problem =
    namesakes.length > 0 ? 'differs from the one here, or imports something that does' : 'is not loaded here';
  return (
    found ?? refuse(`The job's bot ${quote(name)} ${problem}. Start the worker afresh, with the same files and --bot.`)
  );
}

function checkModImports(code: RunCode, { modImports }: Order): void {
  for (const [id, digest] of Object.entries(modImports)) {
    if (code.modImports[id] !== digest)
      refuse(
        `The job's mod ${quote(id)} imports something that differs here. Start the worker afresh, with the same files.`,
      );
  }
}

/** The plan that an order stands for, made only of code that is loaded here. */
export function acceptOrder(code: RunCode, order: Order): Plan | FightPlan {
  const arms = order.arms.map(({ rules, teams }) => ({ rules: matchingRules(code, rules), teams }));
  checkModImports(code, order);
  const bots = order.bots.map((stamp) => matchingBot(code, stamp));
  if (order.fight) {
    const [own, compared] = arms;
    const bot = bots[0] ?? order.fight.bot;
    return fightPlanOf({ ...order, ...order.fight, rules: own!.rules, compareWith: compared?.rules, bot });
  }
  const [plan, compared] = arms.map((arm) => planOf({ ...order, ...arm, bots })) as [Plan, Plan?];
  return compared ? { ...plan, arenas: [plan.arenas[0], compared.arenas[0]] } : plan;
}
