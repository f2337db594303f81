import { loadBot } from '../../node/bots.js';
import { serveBinary } from '../../node/serve/binary/serve.js';
import { serve } from '../../node/serve/serve.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { freshSeed, newCommand, repeated, wholeNumber } from '../options.js';
import { stdout, tell } from '../output.js';
import { type SheetOptions, sheetsOf, withSheetOptions } from '../sheets.js';

const DEFAULT_MAX_BATTLES = 10_000;
/** A reply about this many battles still fits in one of V8's strings. */
const MOST_BATTLES = 50_000;

const EXAMPLE = `
Each line of stdin is a request, and gets one line on stdout:
  {"op":"create","battles":[{"teams":["Mew\\n- Psychic","Snorlax\\n- Body Slam"],"seed":1}]}
  {"op":"step","battles":[{"battle":0,"choices":[0,0]}]}
The other operations are observe, reset and close. docs/serve.md has the protocol, and that of --binary.`;

interface ServeOptions extends ModOptions, SheetOptions {
  readonly binary?: boolean;
  readonly team?: readonly string[];
  readonly bot?: readonly string[];
  readonly maxBattles: number;
}

const DESCRIPTION = 'Step many battles over stdin and stdout, for a program in any language';

export const command = withSheetOptions(withModOptions(newCommand('serve', DESCRIPTION)), 'closed')
  .option('--binary', 'exchange arrays of numbers, in place of JSON lines')
  .option('--team <path>', 'offer this team file, folder or save as "file:PATH" (repeatable)', repeated)
  .option('--bot <file>', 'offer this bot as an opponent, by its name (repeatable)', repeated)
  .option('--max-battles <count>', 'the most that can be open', wholeNumber(1, MOST_BATTLES), DEFAULT_MAX_BATTLES)
  .addHelpText('after', EXAMPLE)
  .action(async (options: ServeOptions) => {
    const rules = await selectedRules(options);
    const bots = await Promise.all((options.bot ?? []).map(loadBot));
    const withSheets = sheetsOf(rules, options);
    if (process.stdin.isTTY) tell('Waiting for requests from a program. See gen2vm serve --help.');
    const { binary, team: files = [], maxBattles } = options;
    await (binary ? serveBinary : serve)(process.stdin, stdout, {
      rules,
      bots,
      withSheets,
      files,
      maxBattles,
      freshSeed,
    });
  });
