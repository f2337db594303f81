import { describeModDifference } from '../../battle/rule-set.js';
import { Gen2Error } from '../../data/errors.js';
import type { MemberSpec } from '../../data/member.js';
import { quote } from '../../data/text.js';
import type { Rules } from '../../mods/rules.js';
import { builtInBot } from '../../sim/bots/built-in.js';
import type { Bot } from '../../sim/bots/index.js';
import { type Plan, planOf, type RunOptions } from '../../sim/plan.js';
import type { RulesStamp } from '../../sim/results.js';
import { stampOfRules } from '../../sim/summary.js';
import { ENGINE_VERSION } from '../package.js';
import type { BotStamp, Kit } from './kit.js';

/** A run as it is sent to a thread or a queue's worker. It is data alone: code is named by fingerprint. */
export interface Order {
  readonly engine: string;
  /** The run's rules, then any that they are compared with. */
  readonly rules: readonly RulesStamp[];
  readonly bots: readonly BotStamp[];
  readonly teams: readonly (readonly MemberSpec[])[];
  readonly battles: number;
  readonly seed: string;
  readonly turnLimit: number;
  readonly stats: boolean;
}

export function planWith({ rules, compareWith, bots }: Kit, options: RunOptions): Plan {
  return planOf({ ...options, rules, compareWith, bots: bots.map(({ bot }) => bot) });
}

export function orderOf(kit: Kit, { arenas, battlesEach, seed, turnLimit, stats }: Plan): Order {
  return {
    engine: ENGINE_VERSION,
    rules: arenas.map(stampOfRules),
    bots: kit.bots.map(({ stamp }) => stamp),
    teams: arenas[0].teams,
    battles: battlesEach,
    seed,
    turnLimit,
    stats,
  };
}

function refuse(reason: string): never {
  throw new Gen2Error('refused', reason);
}

function matchingRules(kit: Kit, { fingerprint, mods }: RulesStamp): Rules {
  const found = [kit.rules, kit.compareWith].find((rules) => rules?.fingerprint === fingerprint);
  const difference = describeModDifference(mods, kit.rules.mods);
  return found ?? refuse(`The job's rules fingerprint is ${fingerprint}, not ${kit.rules.fingerprint}: ${difference}.`);
}

function matchingBot(kit: Kit, { name, hash }: BotStamp): Bot {
  const namesakes = kit.bots.filter(({ stamp }) => stamp.name === name);
  const found = hash === undefined ? builtInBot(name) : namesakes.find(({ stamp }) => stamp.hash === hash)?.bot;
  const problem = namesakes.length > 0 ? 'differs from the one here' : 'is not loaded here';
  return found ?? refuse(`The job's bot ${quote(name)} ${problem}. Start the worker with the same file as --bot.`);
}

/** The plan that an order stands for, made only of code that is in the kit. */
export function acceptOrder(kit: Kit, order: Order): Plan {
  const [rules, compareWith] = order.rules.map((stamp) => matchingRules(kit, stamp));
  return planOf({ ...order, rules: rules!, compareWith, bots: order.bots.map((stamp) => matchingBot(kit, stamp)) });
}
