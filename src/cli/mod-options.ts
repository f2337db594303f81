import type { Command } from 'commander';
import { omissionNotes } from '../data/omissions.js';
import type { Rules } from '../index.js';
import { MOD_ID } from '../mods/load-order.js';
import { loadRules } from '../node/mods/rules.js';
import type { ModStore } from '../node/store/store.js';
import { repeated } from './options.js';
import { tell } from './output.js';

export interface StoreOption {
  readonly modsDir?: string;
}

export interface ModOptions extends StoreOption {
  readonly mod?: readonly string[];
  readonly installed?: boolean;
}

export function withStoreOption(command: Command): Command {
  return command.option('--mods-dir <dir>', "where installed mods live (default: in the platform's data folder)");
}

/** Adds the options that select mods. */
export function withModOptions(command: Command): Command {
  command
    .option('--mod <mod>', 'play with this mod: a folder, bugfixes, gen2ou or an installed id (repeatable)', repeated)
    .option('--installed', 'play with every installed mod that is enabled');
  return withStoreOption(command);
}

/** Imported late, so that a run that needs no store does not pay for one. */
export async function openStore({ modsDir }: StoreOption): Promise<ModStore> {
  const { ModStore } = await import('../node/store/store.js');
  return new ModStore({ folder: modsDir, onWarning: warn });
}

function warn(warning: string): void {
  tell(`Warning: ${warning}`);
}

export function warnOf(rules: Rules): void {
  [...rules.warnings, ...omissionNotes(rules.mods)].forEach(warn);
}

/** The folders of the selected mods, which is all that a worker needs to build the same rules. */
export async function selectedModFolders(options: ModOptions): Promise<string[]> {
  const { mod: mods = [], installed = false } = options;
  if (!installed && !mods.some((mod) => MOD_ID.test(mod))) return [...new Set(mods)];
  return (await openStore(options)).select({ mods, installed });
}

export async function selectedRules(options: ModOptions): Promise<Rules> {
  const rules = await loadRules(await selectedModFolders(options));
  warnOf(rules);
  return rules;
}
