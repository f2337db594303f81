import { Option } from 'commander';
import { Gen2Error, type Simulation, SimulationError } from '../../index.js';
import { DEFAULT_TURN_LIMIT } from '../../mods/rules.js';
import { DEFAULT_BATTLES, DEFAULT_BOT, MAX_BATTLES, MAX_SIMULATED_TURNS } from '../../sim/plan.js';
import { BOT_CHOICES, freshSeed, type JsonOption, newCommand, wholeNumber } from '../options.js';
import { EXIT_FINDING, tell } from '../output.js';
import { checkSavePath } from '../replay/save.js';
import { printRun } from '../simulate/formats.js';
import { type RunCodeOptions, selectedRunCode, withRunCodeOptions } from '../simulate/options.js';
import { playRun, type Venue } from '../simulate/run.js';
import { gatherTeams } from '../simulate/teams.js';

/** What a shell reports for a command that Ctrl-C ended. */
const EXIT_INTERRUPTED = 130;

interface Options extends JsonOption, RunCodeOptions, Venue {
  readonly battles: number;
  readonly seed?: string;
  readonly turnLimit: number;
  readonly stats: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
  readonly replay?: number;
  readonly save?: string;
}

async function show(run: Simulation, options: Options): Promise<void> {
  await printRun(run, options);
  if (!run.partial) return;
  tell(`Stopped after ${run.battles} of ${run.planned} battles: the results are partial.`);
  process.exitCode = EXIT_INTERRUPTED;
}

async function simulate(sources: string[], options: Options): Promise<void> {
  const { battles, seed = freshSeed(), turnLimit, stats, replay } = options;
  if (replay !== undefined && options.seed === undefined)
    throw new Gen2Error('invalid_options', '--replay needs the --seed of the run.');
  if (replay === undefined && options.save !== undefined)
    throw new Gen2Error('invalid_options', '--save keeps one battle, so it needs --replay and its index.');
  checkSavePath(options.save);

  const code = await selectedRunCode(options);
  const run = { teams: gatherTeams(code, sources), battles, seed, turnLimit, stats };
  try {
    if (replay === undefined) await show(await playRun(code, run, options), options);
    else (await import('../simulate/replay.js')).replayBattle(code, run, replay, options);
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    tell(`error: ${error.message}`);
    const rules = code.compareWith ? ', under one set of rules' : '';
    if (replay === undefined) tell(`To watch it, run this again with that --seed and --replay ${error.index}${rules}.`);
    process.exitCode = EXIT_FINDING;
  }
}

const base = newCommand('simulate', 'Play many battles and report win rates')
  .argument('<teams...>', 'team files, folders of them or trainer:NAME; more than two teams play a round robin')
  .option('--battles <count>', 'battles for each pair of teams', wholeNumber(1, MAX_BATTLES), DEFAULT_BATTLES)
  .option('--seed <seed>', 'decides every battle (default: a new one, which is printed)');

export const command = withRunCodeOptions(base, {
  bot: `${BOT_CHOICES}; once for all teams, or once for each (default: ${DEFAULT_BOT})`,
  compareMod: 'play each seed with and without this mod, and report the changes (repeatable)',
})
  .option('--turn-limit <turns>', 'call a tie after this many', wholeNumber(1, MAX_SIMULATED_TURNS), DEFAULT_TURN_LIMIT)
  .option('--no-stats', 'leave out the figures for each Pokémon and move, which is faster')
  .addOption(new Option('--csv', 'print one row for each figure').conflicts(['json', 'html']))
  .addOption(new Option('--html', 'print a self-contained page').conflicts('json'))
  .addOption(new Option('--queue <url>', 'play on the workers of this Redis server').conflicts('workers'))
  .addOption(
    new Option('--replay <index>', 'narrate one battle of the run, counted from 0, and play no others')
      .argParser(wholeNumber(0, MAX_BATTLES - 1))
      .conflicts(['compareMod', 'csv', 'html']),
  )
  .option('--save <file>', 'with --replay, keep the battle for gen2vm replay')
  .action(simulate);
