import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { Gen2Error } from '../../data/errors.js';
import { DEFAULT_TURN_LIMIT } from '../../mods/rules.js';
import { MAX_BATTLES, MAX_SIMULATED_TURNS } from '../../sim/plan.js';
import { type RunCode, loadRunCode } from '../../node/sim/run-code.js';
import { MAX_WORKERS } from '../../node/sim/pool.js';
import { type ModOptions, selectedModFolders, warnOf, withModOptions } from '../mod-options.js';
import { repeated, wholeNumber } from '../options.js';

/** What `simulate`, `fight` and `worker` share: the code to load, and how many threads to run it on. */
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

/** Adds the options in `RunFlags`. */
export function withRunFlags(command: Command): Command {
  return command
    .option('--seed <seed>', 'decides every battle (default: a new one, which is printed)')
    .option(
      '--turn-limit <turns>',
      'call a tie after this many',
      wholeNumber(1, MAX_SIMULATED_TURNS),
      DEFAULT_TURN_LIMIT,
    )
    .addOption(new Option('--html', 'print a self-contained page').conflicts('json'))
    .addOption(new Option('--queue <url>', 'play on the workers of this Redis server').conflicts('workers'))
    .addOption(
      new Option('--replay <index>', 'narrate one battle of the run, counted from 0, and play no others')
        .argParser(wholeNumber(0, MAX_BATTLES - 1))
        .conflicts(['compareMod', 'csv', 'html']),
    )
    .option('--save <file>', 'with --replay, keep the battle for gen2vm replay');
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
