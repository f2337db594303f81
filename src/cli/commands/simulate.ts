import { Option } from 'commander';
import { planWith } from '../../node/sim/order.js';
import { DEFAULT_BATTLES, DEFAULT_BOT, MAX_BATTLES } from '../../sim/plan.js';
import { tellOfLinkRules } from '../link-rules.js';
import { BOT_CHOICES, freshSeed, type JsonOption, newCommand, wholeNumber } from '../options.js';
import { type PartyOption, partyOption } from '../party-option.js';
import { poolOf, type SheetOptions, withSheetOptions } from '../sheets.js';
import { printRun } from '../simulate/formats.js';
import { type RunCodeOptions, selectedRunCode, withRunCodeOptions, withRunFlags } from '../simulate/options.js';
import { checkRunFlags, playRun, type RunFlags, tellFailure, tellIfPartial } from '../simulate/run.js';
import { gatherTeams } from '../simulate/teams.js';

interface Options extends JsonOption, RunCodeOptions, RunFlags, PartyOption, SheetOptions {
  readonly battles: number;
  readonly stats: boolean;
  readonly csv?: boolean;
}

async function simulate(sources: string[], options: Options): Promise<void> {
  const { battles, seed = freshSeed(), turnLimit, stats, sheets, replay } = options;
  checkRunFlags(options);
  const code = await selectedRunCode(options);
  const pool = poolOf(code.rules, options);
  const run = { teams: gatherTeams(code, sources, options.party), battles, seed, turnLimit, stats, sheets, pool };
  tellOfLinkRules(sources);
  try {
    if (replay !== undefined) return (await import('../simulate/replay.js')).replayBattle(code, run, replay, options);
    const results = await playRun(code, planWith(code, run), options);
    await printRun(results, options);
    tellIfPartial(results);
  } catch (error) {
    tellFailure(error, code, options);
  }
}

const base = newCommand('simulate', 'Play many link battles and report win rates')
  .argument('<teams...>', 'team files, folders of them or trainer:NAME; more than two teams play a round robin')
  .addOption(partyOption('the first team'))
  .option('--battles <count>', 'battles for each pair of teams', wholeNumber(1, MAX_BATTLES), DEFAULT_BATTLES);

export const command = withRunCodeOptions(withRunFlags(withSheetOptions(base, 'open')), {
  bot: `${BOT_CHOICES}; once for all teams, or once for each (default: ${DEFAULT_BOT})`,
  compareMod: 'play each seed with and without this mod, and report the changes (repeatable)',
})
  .option('--no-stats', 'leave out the figures for each Pokémon and move, which is faster')
  .addOption(new Option('--csv', 'print one row for each figure').conflicts(['json', 'html']))
  .action(simulate);
