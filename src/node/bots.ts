import { realpathSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { Gen2Error } from '../data/errors.js';
import type { Bot } from '../sim/bots/bot.js';
import { builtInBot } from '../sim/bots/built-in.js';
import { fileError } from './files.js';

const BOT_FILE = /\.[cm]?[jt]s$/i;

function findFile(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

async function importBot(path: string): Promise<Bot> {
  const file = findFile(path);
  const { describeLoadFailure, loadCode } = await import('./mods/code.js');
  const { exports } = await loadCode(file, dirname(file)).catch((error: unknown) => {
    const reason = describeLoadFailure(error);
    throw new Gen2Error('invalid_bot', `The bot in ${path} failed to load: ${reason}`, { cause: error });
  });
  const bot = (exports?.default ?? exports) as Partial<Bot> | undefined;
  if (typeof bot?.choose !== 'function')
    throw new Gen2Error('invalid_bot', `${path} must have "export default { name, choose(decision) {…} }".`);
  return { name: String(bot.name ?? parse(path).name), choose: bot.choose.bind(bot) };
}

/** `random`, `greedy`, `search`, `search:PLAYOUTS`, or the default export of a .ts or .js file. */
export async function loadBot(nameOrFile: string): Promise<Bot> {
  const bot = BOT_FILE.test(nameOrFile) ? await importBot(nameOrFile) : builtInBot(nameOrFile);
  if (bot) return bot;
  throw new Gen2Error(
    'invalid_bot',
    `No bot is called "${nameOrFile}". Use random, greedy, search, search:PLAYOUTS, or a .ts or .js file.`,
  );
}
