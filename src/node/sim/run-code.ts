import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { createRules, type Rules } from '../../index.js';
import { builtInBot } from '../../sim/bots/built-in.js';
import type { Bot } from '../../sim/bots/index.js';
import { DEFAULT_BOT, listOf } from '../../sim/plan.js';
import { loadBot } from '../bots.js';
import { digestOfImports } from './import-digest.js';

/** Code cannot be sent to a thread or a worker, so each loads its own from these paths. */
export interface Sources {
  /** Mods' folders. */
  readonly mods?: readonly string[];
  /** Plays each seed with the mods in these folders added, too, and reports what changes. One replaces any of its id. */
  readonly compareMods?: readonly string[];
  /** A built-in bot's name or a bot's file: one for every team, or a list with one for each. */
  readonly bots?: string | readonly string[];
}

/** Tells bots apart without saying where they are kept. */
export interface BotStamp {
  readonly name: string;
  /** Of its file and all that it imports. A built-in bot has none: the engine's version covers it. */
  readonly hash?: string | undefined;
}

export interface StampedBot {
  readonly bot: Bot;
  readonly stamp: BotStamp;
}

/** For each mod that runs code, by id, a digest of all that it imports. A mod's own hash leaves out packages. */
export type ModImports = Readonly<Record<string, string>>;

/** The rules and bots that `Sources` name, loaded. */
export interface RunCode {
  readonly sources: Sources;
  readonly rules: Rules;
  readonly compareWith: Rules | undefined;
  readonly modImports: ModImports;
  readonly bots: readonly StampedBot[];
}

async function loadStampedBot(source: string): Promise<StampedBot> {
  const bot = await loadBot(source);
  const hash = builtInBot(source) ? undefined : await digestOfImports(realpathSync(source));
  return { bot, stamp: { name: bot.name, hash } };
}

/** Every run with no mods shares these, since V8 takes a second or two to compile a new rule set's lists. */
let cartridge: Rules | undefined;

/** Adds the digests of their code to `imports`. */
async function loadStampedRules(
  folders: readonly string[],
  imports: Record<string, string>,
  added: readonly string[] = [],
): Promise<Rules> {
  if (folders.length + added.length === 0) return (cartridge ??= createRules());
  // Imported late, so that a run with no mods does not pay for the loader.
  const [{ loadMod }, { runsCode }] = await Promise.all([import('../mods/load.js'), import('../mods/manifest.js')]);
  const [kept, compared] = [await Promise.all(folders.map(loadMod)), await Promise.all(added.map(loadMod))];
  const mods = [...kept.filter(({ id }) => !compared.some((mod) => mod.id === id)), ...compared];
  for (const mod of mods) {
    const { id, folder, manifest } = mod;
    const key = compared.includes(mod) && kept.some((other) => other.id === id) ? `${id}, as compared` : id;
    if (runsCode(manifest) && !Object.hasOwn(imports, key))
      imports[key] = await digestOfImports(realpathSync(join(folder, manifest.entry)));
  }
  return createRules({ mods });
}

export async function loadRunCode({ mods = [], compareMods = [], bots = DEFAULT_BOT }: Sources): Promise<RunCode> {
  const modImports = {};
  const rules = await loadStampedRules(mods, modImports);
  const compareWith = compareMods.length > 0 ? await loadStampedRules(mods, modImports, compareMods) : undefined;
  const loaded = new Map<string, StampedBot>();
  for (const source of new Set(listOf(bots))) loaded.set(source, await loadStampedBot(source));
  const stamped = listOf(bots).map((source) => loaded.get(source)!);
  return { sources: { mods, compareMods, bots }, rules, compareWith, modImports, bots: stamped };
}
