import { Option } from 'commander';
import { type Battle, type Bot, BOTS, Gen2Error, type Goal, healed, partyDrawer, type Rules } from '../../index.js';
import { loadBot } from '../../node/bots.js';
import { loadPlayer, loadTeam } from '../../node/teams.js';
import { oneLine } from '../../render/words.js';
import { billingOf, isOpponent, parseOpponent } from '../../sim/fight/opponents.js';
import { settingOf } from '../../sim/fight/setting.js';
import { GOALS } from '../../sim/planner/planner.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { BOT_CHOICES, freshSeed, type JsonOption, newCommand } from '../options.js';
import { print, printJson, stdout } from '../output.js';
import { type PartyOption, partyOption } from '../party-option.js';
import { playGame } from '../play/game.js';
import { Second } from '../play/story.js';
import { type SheetOptions, sheetsOf, withSheetOptions } from '../sheets.js';
import { circumstancesOf, type StoryFlags, withStoryFlags } from '../story-options.js';

interface PlayOptions extends JsonOption, ModOptions, SheetOptions, PartyOption, StoryFlags {
  readonly seed?: string;
  readonly bot?: string;
  readonly heal?: boolean;
  readonly goal?: Goal;
}

const STORY_FLAGS = ['badges', 'style', 'time', 'bag', 'heal', 'goal'] as const;

interface Table {
  readonly battle: Battle;
  readonly bot: Bot;
  readonly second?: Second;
  readonly heading: readonly string[];
}

async function linkTable(
  rules: Rules,
  yours: string,
  theirs: string,
  seed: string,
  options: PlayOptions,
): Promise<Table> {
  const stray = STORY_FLAGS.find((flag) => options[flag] !== undefined);
  if (stray)
    throw new Gen2Error(
      'invalid_options',
      `--${stray} is for a story battle: a trainer or a wild Pokémon, and no --bot.`,
    );
  const [own, foe] = [loadTeam(rules, yours, { party: options.party }), loadTeam(rules, theirs)];
  const bot = sheetsOf(rules, options)(await loadBot(options.bot ?? 'greedy'));
  const battle = rules.createBattle({ teams: [own.members, foe.members], seed });
  const terms = isOpponent(theirs) ? ', under link rules' : '';
  return {
    battle,
    bot,
    heading: [`You play ${own.name}, and the ${bot.name} bot plays ${foe.name}${terms}. Seed: ${seed}`],
  };
}

function storyTable(rules: Rules, yours: string, theirs: string, seed: string, options: PlayOptions): Table {
  const { content } = rules;
  const player = loadPlayer(rules, yours, { party: options.party });
  const foe = parseOpponent(theirs);
  const given = { ...circumstancesOf(options), bag: options.bag ?? (player.bag && 'all'), goal: options.goal } as const;
  const { badges, style, timeOfDay, bag, goal, assumptions } = settingOf(content, player, [foe], given);
  const drawer = partyDrawer(content, player.party);
  const drawn = rules.buildParty(drawer.draw(seed));
  const party = options.heal ? drawn.map(healed) : drawn;
  const battle = rules.createStoryBattle({ party, ...foe, badges: badges[0]!, style, timeOfDay, bag, seed });
  const title = `You play ${player.name} against ${billingOf(content, foe).name}, as in the game. Seed: ${seed}`;
  // The game's side has one choice, to pass, so its bot is never asked.
  return {
    battle,
    bot: BOTS.random,
    second: new Second(battle, goal, seed),
    heading: [title, ...drawer.assumptions, ...assumptions],
  };
}

async function play(yours: string, theirs: string, options: PlayOptions): Promise<void> {
  const { json, seed = freshSeed() } = options;
  // With --json the game is played on stderr, so that stdout holds the outcome alone.
  const output = json ? process.stderr : stdout;
  const rules = await selectedRules(options);
  const isStory = /^wild:/i.test(theirs) || (isOpponent(theirs) && options.bot === undefined);
  const { battle, bot, second, heading } = await (isStory ? storyTable : linkTable)(
    rules,
    yours,
    theirs,
    seed,
    options,
  );

  for (const line of heading) output.write(`${oneLine(line)}\n`);
  await playGame(battle, bot, seed, output, rules.portrayals, second);

  const { result = null, endReason = null, turn } = battle;
  if (json) printJson({ result, endReason, turns: result ? turn : turn - 1, seed, bot: isStory ? null : bot.name });
  else if (!result) print(`You left the battle on turn ${turn}.`);
}

const base = newCommand('play', 'Play against a trainer, a wild Pokémon or a bot in the terminal')
  .argument('<yours>', 'your team: a save, a team file, or trainer:NAME')
  .argument(
    '<theirs>',
    "trainer:NAME or wild:SPECIES:LEVEL for the game's own battle, or a team file for a bot to play",
  )
  .addOption(partyOption())
  .option('--seed <seed>', 'the same seed and choices give the same battle (default: a new one)')
  .option('--bot <bot>', `${BOT_CHOICES} (default: greedy); it makes any battle a link battle`);

export const command = withSheetOptions(withModOptions(withStoryFlags(base, "the save's bag")), 'closed')
  .option('--heal', 'heal the party first')
  .addOption(new Option('--goal <goal>', "what the planner's advice aims at").choices(GOALS))
  .action(play);
