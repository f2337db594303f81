import { type Bot, Gen2Error, playBattle, recordBattle } from '../../index.js';
import { DEFAULT_TURN_LIMIT } from '../../mods/rules.js';
import { loadBot } from '../../node/bots.js';
import { saveReplay, stepWhileSavable } from '../../node/replays.js';
import { loadTeam } from '../../node/teams.js';
import { tellOfLinkRules } from '../link-rules.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { BOT_CHOICES, freshSeed, newCommand, repeated, wholeNumber } from '../options.js';
import { tell } from '../output.js';
import { type PartyOption, partyOption } from '../party-option.js';
import { checkSavePath } from '../replay/save.js';
import { checkShowOptions, show, type ShowOptions, withShowOptions } from '../replay/show.js';
import { type SheetOptions, sheetsOf, withSheetOptions } from '../sheets.js';

/** Its replay, trace and all, then stays within the size that can be opened. */
const MOST_TURNS = 10_000;

interface BattleOptions extends ShowOptions, ModOptions, SheetOptions, PartyOption {
  readonly seed?: string;
  readonly bot?: readonly string[];
  readonly turnLimit: number;
  readonly save?: string;
}

async function loadBots([first = 'greedy', second = first, ...extra]: readonly string[] = []): Promise<[Bot, Bot]> {
  if (extra.length > 0) throw new Gen2Error('invalid_options', 'Give --bot once for both teams, or once for each.');
  return [await loadBot(first), await loadBot(second)];
}

async function battle(first: string, second: string, options: BattleOptions): Promise<void> {
  const { seed = freshSeed(), turnLimit, save } = options;
  const rules = await selectedRules(options);
  checkShowOptions(options, rules);
  checkSavePath(save);
  const [a, b] = [loadTeam(rules, first, { party: options.party }), loadTeam(rules, second)];
  const bots = (await loadBots(options.bot)).map(sheetsOf(rules, options)) as [Bot, Bot];
  tellOfLinkRules([first, second]);
  // Before the battle, so that one that fails can be repeated too.
  if (options.seed === undefined) tell(`Seed: ${seed}`);

  const recorder = recordBattle(rules, {
    teams: [a.members, b.members],
    players: a.name === b.name ? [`${a.name} (p1)`, `${b.name} (p2)`] : [a.name, b.name],
    seed,
    turnLimit,
    trace: options.trace || options.format === 'html' || save !== undefined,
  });
  playBattle(recorder.battle, bots, seed, stepWhileSavable(recorder, save));
  const replay = recorder.replay();
  if (save !== undefined) saveReplay(save, replay);
  show(replay, options, rules);
}

export const command = withSheetOptions(
  withModOptions(withShowOptions(newCommand('battle', 'Play one link battle and narrate it'))),
  'open',
)
  .argument('<a>', 'a team file, or trainer:NAME')
  .argument('<b>', 'its opponent')
  .addOption(partyOption('the first team'))
  .option('--seed <seed>', 'any text; the same seed plays the same battle (default: a new one, printed)')
  .option('--bot <bot>', `${BOT_CHOICES}; once for both teams, or once for each (default: greedy)`, repeated)
  .option('--turn-limit <turns>', 'a tie after this many turns', wholeNumber(1, MOST_TURNS), DEFAULT_TURN_LIMIT)
  .option('--save <file>', 'keep a replay')
  .action(battle);
