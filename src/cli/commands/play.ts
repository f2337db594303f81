import { loadBot } from '../../node/bots.js';
import { loadTeam } from '../../node/teams.js';
import { oneLine } from '../../render/words.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { BOT_CHOICES, freshSeed, type JsonOption, newCommand } from '../options.js';
import { print, printJson, stdout } from '../output.js';
import { playGame } from '../play/game.js';
import { type SheetOptions, sheetsOf, withSheetOptions } from '../sheets.js';

interface PlayOptions extends JsonOption, ModOptions, SheetOptions {
  readonly seed?: string;
  readonly bot: string;
}

export const command = withSheetOptions(
  withModOptions(newCommand('play', 'Play against a bot in the terminal')),
  'closed',
)
  .argument('<yours>', 'your team: a file, or trainer:NAME')
  .argument('<theirs>', "the bot's team")
  .option('--seed <seed>', 'the same seed and choices give the same battle (default: a new one)')
  .option('--bot <bot>', BOT_CHOICES, 'greedy')
  .action(async (yours: string, theirs: string, options: PlayOptions) => {
    const { json, seed = freshSeed() } = options;
    // With --json the game is played on stderr, so that stdout holds the outcome alone.
    const output = json ? process.stderr : stdout;
    const rules = await selectedRules(options);
    const [own, foe] = [loadTeam(rules, yours), loadTeam(rules, theirs)];
    const bot = sheetsOf(rules, options)(await loadBot(options.bot));
    const battle = rules.createBattle({ teams: [own.members, foe.members], seed });

    output.write(`${oneLine(`You play ${own.name}, and the ${bot.name} bot plays ${foe.name}. Seed: ${seed}`)}\n`);
    await playGame(battle, bot, seed, output, rules.portrayals);

    const { result = null, endReason = null, turn } = battle;
    if (json) printJson({ result, endReason, turns: result ? turn : turn - 1, seed, bot: bot.name });
    else if (!result) print(`You left the battle on turn ${turn}.`);
  });
