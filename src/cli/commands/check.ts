import { GAME_ID } from '../../mods/claims.js';
import { checkModFolder, DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT } from '../../node/check/check-folder.js';
import { DEFAULT_RUNS, DEFAULT_SEED, MAX_RUNS } from '../../testing/check/limits.js';
import { describeReport } from '../check/describe.js';
import { type ModOptions, selectedModFolders, withModOptions } from '../mod-options.js';
import { type JsonOption, newCommand, wholeNumber } from '../options.js';
import { EXIT_FINDING, report } from '../output.js';

interface Options extends JsonOption, ModOptions {
  readonly against?: string;
  readonly seed: string;
  readonly runs: number;
  readonly timeLimit: number;
}

/** The mod's folder, or none for the game, and then the rest. It is selected with them, to bring its dependencies. */
async function foldersToCheck(mod: string, options: ModOptions): Promise<[string | undefined, ...string[]]> {
  if (mod === GAME_ID) return [undefined, ...(await selectedModFolders(options))];
  const [folder, ...others] = await selectedModFolders({ ...options, mod: [mod, ...(options.mod ?? [])] });
  return [folder, ...others];
}

export const command = withModOptions(newCommand('check', 'Property-test a mod'))
  .argument('<mod>', `a mod's folder or id, or ${GAME_ID} for the game itself`)
  .option('--against <dir>', 'look only for battles that this other version of the mod plays differently')
  .option('--seed <seed>', 'decides which battles are drawn', DEFAULT_SEED)
  .option('--runs <count>', 'how many battles to draw', wholeNumber(1, MAX_RUNS), DEFAULT_RUNS)
  .option('--time-limit <ms>', 'how long one battle may take', wholeNumber(1, MAX_TIME_LIMIT), DEFAULT_TIME_LIMIT)
  .action(async (mod: string, options: Options) => {
    const { against, seed, runs, timeLimit } = options;
    const [folder, ...mods] = await foldersToCheck(mod, options);
    const result = await checkModFolder(folder, { mods, against, seed, runs, timeLimit });
    report(options, result, describeReport);
    if (result.findings.length > 0) process.exitCode = EXIT_FINDING;
  });
