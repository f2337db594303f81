import { Option } from 'commander';
import { inContext } from '../../data/errors.js';
import { createRules, Gen2Error } from '../../index.js';
import { MEGABYTE, readText } from '../../node/files.js';
import { loadPool } from '../../node/pools.js';
import { loadTeam } from '../../node/teams.js';
import type { Game } from '../analyze/game.js';
import { type JsonOption, newCommand, wholeNumber } from '../options.js';
import { print, report, tell } from '../output.js';
import { type PartyOption, partyOption } from '../party-option.js';
import { type PoolOption, withPoolOption } from '../sheets.js';

const MAX_LOG_SIZE = 16 * MEGABYTE;
const DEFAULT_PLAYOUTS = 10_000;
const MAX_PLAYOUTS = 100_000;

interface AnalyzeOptions extends JsonOption, PoolOption, PartyOption {
  readonly turn?: number;
  readonly side?: 'p1' | 'p2';
  readonly team?: string;
  readonly playouts: number;
  readonly seed: string;
  readonly html?: boolean;
}

function checkTurn(path: string, { moments, result }: Game, turn: number | undefined): void {
  const extent = result
    ? `The game in ${path} ends on turn ${moments.length}`
    : `${path} is cut off: it stops on turn ${moments.length}, before the game ends`;
  if (turn !== undefined && turn > moments.length)
    throw new Gen2Error('invalid_options', `${extent}, so it has no turn ${turn}.`);
  if (!result) tell(`Warning: ${extent}.`);
}

async function analyze(path: string, options: AnalyzeOptions): Promise<void> {
  const { turn, playouts, seed } = options;
  const text = readText(path, MAX_LOG_SIZE);
  // Imported late, so that listing the commands does not load Showdown's parser.
  const parts = await import('../analyze/index.js');
  const rules = createRules();
  const game = inContext(path, () => parts.readGame(rules.content, parts.linesOf(text)));
  checkTurn(path, game, turn);
  const [first, second] = game.players;
  const side = (options.side ?? (second.request && !first.request ? 'p2' : 'p1')) === 'p1' ? 0 : 1;
  const team = options.team === undefined ? undefined : loadTeam(rules, options.team, { party: options.party }).members;
  const pool = loadPool(rules, options.pool ?? []);
  const analyst = await parts.Analyst.of(rules, game, { side, team, pool, playouts, seed });

  if (turn !== undefined)
    report(options, { ...parts.headingOf(analyst), ...analyst.analyze(game.moments[turn - 1]!) }, parts.describeTurn);
  else if (options.html) print(parts.formatPage(parts.reviewOf(analyst)));
  else report(options, parts.reviewOf(analyst), parts.describeReview);
}

export const command = withPoolOption(newCommand('analyze', 'Rank the choices in a Showdown game, or review all of it'))
  .argument('<log>', "a Gen 2 battle's log, a replay's JSON, or its downloaded page")
  .option('--turn <turn>', 'rank the choices for this turn (default: go through the game)', wholeNumber(1, 1_000_000))
  .addOption(new Option('--side <side>', 'whose (default: the player who saved the log, or p1)').choices(['p1', 'p2']))
  .option('--team <file>', "that side's team (default: what the log shows of it)")
  .addOption(partyOption('--team'))
  .option('--playouts <count>', 'for each turn', wholeNumber(1, MAX_PLAYOUTS), DEFAULT_PLAYOUTS)
  .option('--seed <seed>', 'decides the guesses and the rolls', '1')
  .addOption(new Option('--html', 'print a page that plots the win estimate by turn').conflicts(['json', 'turn']))
  .action(analyze);
