import { createHash } from 'node:crypto';
import type { Rules } from '../../mods/rules.js';
import { builtInBot } from '../../sim/bots/built-in.js';
import type { Bot } from '../../sim/bots/index.js';
import { DEFAULT_BOT, listOf } from '../../sim/plan.js';
import { loadBot } from '../bots.js';
import { MEGABYTE, readBytes } from '../files.js';
import { loadRules } from '../mods/rules.js';

const MAX_BOT_SIZE = 256 * MEGABYTE;

/** Code cannot be sent to a thread or a worker, so each loads its own from these paths. */
export interface Sources {
  /** Mods' folders. */
  readonly mods?: readonly string[];
  /** Plays each seed with the mods in these folders added, too, and reports what changes. */
  readonly compareMods?: readonly string[];
  /** A built-in bot's name or a bot's file: one for every team, or a list with one for each. */
  readonly bots?: string | readonly string[];
}

/** Tells bots apart without saying where they are kept. */
export interface BotStamp {
  readonly name: string;
  /** Of its file. A built-in bot has none: the engine's version covers it. */
  readonly hash?: string | undefined;
}

export interface StampedBot {
  readonly bot: Bot;
  readonly stamp: BotStamp;
}

/** The code that `Sources` name, loaded. */
export interface Kit {
  readonly sources: Sources;
  readonly rules: Rules;
  readonly compareWith: Rules | undefined;
  readonly bots: readonly StampedBot[];
}

export const digestOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 16);

async function loadStampedBot(source: string): Promise<StampedBot> {
  const bot = await loadBot(source);
  const hash = builtInBot(source) ? undefined : digestOf(readBytes(source, MAX_BOT_SIZE));
  return { bot, stamp: { name: bot.name, hash } };
}

export async function loadKit({ mods = [], compareMods = [], bots = DEFAULT_BOT }: Sources): Promise<Kit> {
  const rules = await loadRules(mods);
  const compareWith = compareMods.length > 0 ? await loadRules([...mods, ...compareMods]) : undefined;
  const loaded = new Map<string, StampedBot>();
  for (const source of new Set(listOf(bots))) loaded.set(source, await loadStampedBot(source));
  const stamped = listOf(bots).map((source) => loaded.get(source)!);
  return { sources: { mods, compareMods, bots }, rules, compareWith, bots: stamped };
}
