import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Gen2Error } from '../../data/errors.js';
import { type RunCode, loadRunCode } from '../../node/sim/run-code.js';
import { MAX_WORKERS } from '../../node/sim/pool.js';
import { type ModOptions, selectedModFolders, warnOf, withModOptions } from '../mod-options.js';
import { repeated, wholeNumber } from '../options.js';

/** What `simulate` and `worker` share: the code to load, and how many threads to run it on. */
export interface RunCodeOptions extends ModOptions {
  readonly compareMod?: readonly string[];
  readonly bot?: readonly string[];
  readonly workers?: number;
}

/** Commander repeats an option that it does not know, which may be a mistyped `--queue=URL`. */
const withoutPassword = (message: string, write: (text: string) => void): void =>
  write(message.replace(/\/\/.*@/, '//'));

export function withRunCodeOptions(
  command: Command,
  help: { readonly bot: string; readonly compareMod: string },
): Command {
  return withModOptions(command)
    .configureOutput({ outputError: withoutPassword })
    .option('--compare-mod <mod>', help.compareMod, repeated)
    .option('--bot <name or file>', help.bot, repeated)
    .option('--workers <count>', 'battles to play at once (default: one for each core)', wholeNumber(1, MAX_WORKERS));
}

/** What `--compare-mod` adds to the selection, with any installed mods that it depends on. */
async function comparedFolders(options: RunCodeOptions, mods: readonly string[]): Promise<string[]> {
  const { mod = [], compareMod } = options;
  if (!compareMod) return [];
  const all = await selectedModFolders({ ...options, mod: [...mod, ...compareMod] });
  const known = mods.map((folder) => resolve(folder));
  const added = all.filter((folder) => !known.includes(resolve(folder)));
  if (added.length > 0) return added;
  throw new Gen2Error('invalid_options', 'The mod to compare is selected already, so nothing would differ.');
}

export async function selectedRunCode(options: RunCodeOptions): Promise<RunCode> {
  const mods = await selectedModFolders(options);
  const compareMods = await comparedFolders(options, mods);
  const code = await loadRunCode({ mods, compareMods, bots: options.bot });
  warnOf(code.compareWith ?? code.rules);
  return code;
}
