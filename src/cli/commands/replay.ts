import { Gen2Error, type Replay, rerunReplay, type Rules } from '../../index.js';
import { loadReplay } from '../../node/replays.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { newCommand } from '../options.js';
import { EXIT_FINDING, printJson, tell } from '../output.js';
import { checkShowOptions, show, type ShowOptions, withShowOptions } from '../replay/show.js';

interface ReplayOptions extends ShowOptions, ModOptions {
  readonly rerun?: boolean;
}

/** A replay that comes out otherwise is a finding, where other rules are bad input. */
function rerun(rules: Rules, kept: Replay, { json }: ReplayOptions): Replay | undefined {
  try {
    const again = rerunReplay(rules, kept);
    tell(`Played again: all ${again.events.length} events are the same.`);
    return again;
  } catch (error) {
    if (!(error instanceof Gen2Error) || error.code !== 'replay_differs') throw error;
    if (json) printJson({ difference: error.message });
    else tell(error.message);
    process.exitCode = EXIT_FINDING;
    return undefined;
  }
}

async function replay(path: string, options: ReplayOptions): Promise<void> {
  const kept = loadReplay(path);
  const rules = await selectedRules(options);
  checkShowOptions(options, rules);
  const shown = options.rerun || (options.trace && !kept.trace) ? rerun(rules, kept, options) : kept;
  if (shown) show(shown, options, rules);
}

export const command = withModOptions(withShowOptions(newCommand('replay', 'Show a battle kept with battle --save')))
  .argument('<file>', 'the replay')
  .option('--rerun', 'play it through the engine again, under the same mods, and check that it comes out the same')
  .action(replay);
