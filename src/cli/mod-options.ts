import type { Command } from 'commander';
import type { Rules } from '../index.js';
import { loadRules } from '../node/mods/rules.js';
import { tell } from './output.js';

export interface ModOptions {
  readonly mod?: readonly string[];
}

/** Adds the options that select mods. */
export function withModOptions(command: Command): Command {
  return command.option('--mod <path>', 'play with this mod (repeatable)', (path, paths: string[] = []) => [
    ...paths,
    path,
  ]);
}

/** The folder that a path or an id on the command line stands for. */
export async function modFolder(pathOrId: string, options: ModOptions): Promise<string> {
  void options;
  return pathOrId;
}

/** The folders of the selected mods, which is all that a worker needs to build the same rules. */
export async function selectedModFolders(options: ModOptions): Promise<string[]> {
  return Promise.all((options.mod ?? []).map((mod) => modFolder(mod, options)));
}

export async function selectedRules(options: ModOptions): Promise<Rules> {
  const rules = await loadRules(await selectedModFolders(options));
  for (const warning of rules.warnings) tell(`Warning: ${warning}`);
  return rules;
}
