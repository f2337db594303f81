import { loadBot } from '../../node/bots.js';
import { serve } from '../../node/serve/serve.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { freshSeed, newCommand, repeated, wholeNumber } from '../options.js';
import { stdout, tell } from '../output.js';

const DEFAULT_MAX_BATTLES = 10_000;
/** A reply about this many battles still fits in one of V8's strings. */
const MOST_BATTLES = 50_000;

const EXAMPLE = `
Each line of stdin is a request, and gets one line on stdout:
  {"op":"create","battles":[{"teams":["Mew\\n- Psychic","Snorlax\\n- Body Slam"],"seed":1}]}
  {"op":"step","battles":[{"battle":0,"choices":[0,0]}]}
The other operations are observe, reset and close. docs/agents.md has the protocol.`;

interface ServeOptions extends ModOptions {
  readonly bot?: readonly string[];
  readonly maxBattles: number;
}

export const command = withModOptions(newCommand('serve', 'Step many battles over JSON lines on stdin and stdout'))
  .option('--bot <file>', 'offer this bot as an opponent, by its name (repeatable)', repeated)
  .option('--max-battles <count>', 'the most that can be open', wholeNumber(1, MOST_BATTLES), DEFAULT_MAX_BATTLES)
  .addHelpText('after', EXAMPLE)
  .action(async (options: ServeOptions) => {
    const rules = await selectedRules(options);
    const bots = await Promise.all((options.bot ?? []).map(loadBot));
    if (process.stdin.isTTY) tell('Waiting for requests, one JSON object a line. See gen2vm serve --help.');
    await serve(process.stdin, stdout, { rules, bots, maxBattles: options.maxBattles, freshSeed });
  });
