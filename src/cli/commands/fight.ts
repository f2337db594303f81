import { Option } from 'commander';
import { botSourcesOf, fightWith } from '../../node/sim/fights.js';
import { MAX_BATTLES } from '../../sim/plan.js';
import { type Goal, GOALS } from '../../sim/planner/planner.js';
import { playersOf } from '../fight/players.js';
import { formatFight } from '../fight/text.js';
import { BOT_CHOICES, freshSeed, type JsonOption, newCommand, wholeNumber } from '../options.js';
import { print, report } from '../output.js';
import { type PartyOption, partyOption } from '../party-option.js';
import { type RunCodeOptions, selectedRunCode, withRunCodeOptions, withRunFlags } from '../simulate/options.js';
import { checkRunFlags, playRun, type RunFlags, tellFailure, tellIfPartial } from '../simulate/run.js';
import { circumstancesOf, type StoryFlags, withStoryFlags } from '../story-options.js';

interface Options extends JsonOption, RunCodeOptions, RunFlags, StoryFlags, PartyOption {
  readonly battles?: number;
  readonly lead?: string;
  readonly heal?: boolean;
  readonly healFirst?: boolean;
  readonly goal?: Goal;
}

async function fight(source: string, opponents: string[], options: Options): Promise<void> {
  const { battles, seed = freshSeed(), turnLimit, lead, goal, replay } = options;
  checkRunFlags(options);
  const bot = options.bot?.at(-1);
  const code = await selectedRunCode({ ...options, bot: botSourcesOf(bot) });
  const players = playersOf(code, source, options.party);
  const heal = options.heal ? 'each' : options.healFirst ? 'first' : 'never';
  const terms = { ...circumstancesOf(options), ...players, opponents, lead, goal, heal, bot } as const;
  const plan = fightWith(code, { ...terms, seed, turnLimit, battles: replay === undefined ? battles : 1 });
  try {
    if (replay !== undefined) return (await import('../fight/replay.js')).replayAttempt(plan, replay, options);
    const results = await playRun(code, plan, options);
    if (options.html) print((await import('../fight/page.js')).formatFightPage(results));
    else report(options, results, formatFight);
    tellIfPartial(results);
  } catch (error) {
    tellFailure(error, code, options);
  }
}

const base = withStoryFlags(
  newCommand('fight', 'Find out whether a party beats a trainer or a wild Pokémon, and how')
    .argument('<party>', 'a save file, a team file, or trainer:NAME')
    .argument('<opponents...>', 'trainer:NAME or wild:SPECIES:LEVEL; several are fought in a row')
    .addOption(partyOption()),
  'none',
)
  .option('--lead <name>', 'send this Pokémon out first, by name or number (default: compare them all)')
  .option('--heal', 'heal the party before each opponent, as a Pokémon Center does')
  .option('--heal-first', 'heal it before the first only')
  .addOption(
    new Option('--goal <goal>', "the planner's aim (default: win, or catch with balls to throw)").choices(GOALS),
  )
  .option(
    '--battles <count>',
    'battles for each lead (default: what the planner can play in some seconds, or 1000 for another bot)',
    wholeNumber(1, MAX_BATTLES),
  );

export const command = withRunCodeOptions(withRunFlags(base), {
  bot: `who plays your side: planner (the default), planner:EFFORT, ${BOT_CHOICES}`,
  compareMod: 'play each seed with and without this mod, and report the changes (repeatable)',
}).action(fight);
