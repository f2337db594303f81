import type { Command } from 'commander';
import { type Kit, loadKit } from '../../node/sim/kit.js';
import { MAX_WORKERS } from '../../node/sim/pool.js';
import { modFolder, type ModOptions, selectedModFolders, withModOptions } from '../mod-options.js';
import { wholeNumber } from '../options.js';
import { tell } from '../output.js';

/** What `simulate` and `worker` share: the code to load, and how many threads to run it on. */
export interface KitOptions extends ModOptions {
  readonly compareMod?: readonly string[];
  readonly bot?: readonly string[];
  readonly workers?: number;
}

const repeated = (value: string, values: readonly string[] = []): string[] => [...values, value];

/** Commander repeats an option that it does not know, which may be a mistyped `--queue=URL`. */
const withoutPassword = (message: string, write: (text: string) => void): void =>
  write(message.replace(/\/\/.*@/, '//'));

export function withKitOptions(command: Command, help: { readonly bot: string; readonly compareMod: string }): Command {
  return withModOptions(command)
    .configureOutput({ outputError: withoutPassword })
    .option('--compare-mod <path>', help.compareMod, repeated)
    .option('--bot <name or file>', help.bot, repeated)
    .option('--workers <count>', 'battles to play at once (default: one for each core)', wholeNumber(1, MAX_WORKERS));
}

export async function selectedKit(options: KitOptions): Promise<Kit> {
  const mods = await selectedModFolders(options);
  const compareMods = await Promise.all((options.compareMod ?? []).map((mod) => modFolder(mod, options)));
  const kit = await loadKit({ mods, compareMods, bots: options.bot });
  for (const warning of (kit.compareWith ?? kit.rules).warnings) tell(`Warning: ${warning}`);
  return kit;
}
