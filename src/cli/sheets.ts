import { type Command, Option } from 'commander';
import { type Bot, closedSheets, Gen2Error, type Pool, type Rules } from '../index.js';
import { loadPool } from '../node/pools.js';
import { repeated } from './options.js';

export interface PoolOption {
  readonly pool?: readonly string[];
}

export interface SheetOptions extends PoolOption {
  readonly sheets: 'open' | 'closed';
}

export function withPoolOption(command: Command): Command {
  const help = 'guess hidden teams from these: a team file, a folder, or smogon (repeatable)';
  return command.option('--pool <teams>', help, repeated);
}

export function withSheetOptions(command: Command, sheets: SheetOptions['sheets']): Command {
  const option = new Option('--sheets <sheets>', "whether a bot is shown its foe's team, or has to guess at it");
  return withPoolOption(command.addOption(option.choices(['open', 'closed']).default(sheets)));
}

/** Undefined with open sheets. */
export function poolOf(rules: Rules, { sheets, pool: sources = [] }: SheetOptions): Pool | undefined {
  if (sheets === 'closed') return loadPool(rules, sources);
  if (sources.length > 0) throw new Gen2Error('invalid_options', '--pool needs --sheets closed.');
  return undefined;
}

/** Gives a bot the sheets that the options ask for. */
export function sheetsOf(rules: Rules, options: SheetOptions): (bot: Bot) => Bot {
  const pool = poolOf(rules, options);
  return (bot) => (pool ? closedSheets(bot, pool) : bot);
}
