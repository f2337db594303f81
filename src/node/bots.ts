import { accessSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Gen2Error, messageOf } from '../data/errors.js';
import type { Bot } from '../sim/bots/bot.js';
import { builtInBot } from '../sim/bots/built-in.js';
import { fileError } from './files.js';

const BOT_FILE = /\.[cm]?[jt]s$/i;

interface BotModule extends Partial<Bot> {
  readonly default?: BotModule;
}

async function importBot(path: string): Promise<Bot> {
  try {
    accessSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
  const { tsImport } = await import('tsx/esm/api');
  const loaded = (await tsImport(pathToFileURL(resolve(path)).href, import.meta.url).catch((error: unknown) => {
    throw new Gen2Error('invalid_bot', `Cannot load the bot in ${path}: ${messageOf(error)}`, { cause: error });
  })) as BotModule;
  // Outside an ES module package, a TypeScript file is run as CommonJS and its default comes wrapped in another.
  const bot = loaded.default?.default ?? loaded.default;
  if (typeof bot?.choose !== 'function')
    throw new Gen2Error('invalid_bot', `${path} must export a bot as its default: { name, choose(decision) }.`);
  return { name: String(bot.name ?? parse(path).name), choose: bot.choose.bind(bot) };
}

/** A built-in bot by name, or the default export of a .ts or .js file. */
export async function loadBot(nameOrFile: string): Promise<Bot> {
  const bot = BOT_FILE.test(nameOrFile) ? await importBot(nameOrFile) : builtInBot(nameOrFile);
  if (bot) return bot;
  throw new Gen2Error(
    'invalid_bot',
    `No bot is called "${nameOrFile}". Use random, greedy, search, search:PLAYOUTS, or a .ts or .js file.`,
  );
}
