import type { Badge } from '../../index.js';
import { loadPlayer, loadTeam } from '../../node/teams.js';
import { DEFAULT_BUDGET, MAX_BUDGET } from '../../odds/search.js';
import { isOpponent } from '../../sim/fight/opponents.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { analyse, type AnalysisOptions } from '../odds/analysis.js';
import { describeOdds } from '../odds/describe.js';
import { parseHp, parseScreens, parseStages, parseStatus, type Position } from '../odds/position.js';
import { parseGiven, setUp, type SideOptions } from '../odds/setup.js';
import { storyOf } from '../odds/story.js';
import { type JsonOption, newCommand, wholeNumber } from '../options.js';
import { report } from '../output.js';
import { type PartyOption, partyOption } from '../party-option.js';
import { badgesOption } from '../story-options.js';

const MAX_TURNS = 50;

interface SideFlags extends Position {
  readonly pokemon?: string;
  readonly move?: string;
}

type SecondFlags = { readonly [Key in keyof SideFlags as `${Key}B`]?: SideFlags[Key] };

interface Options extends JsonOption, ModOptions, AnalysisOptions, PartyOption, SideFlags, SecondFlags {
  readonly badges?: readonly Badge[];
}

async function odds(first: string, second: string, options: Options): Promise<void> {
  const rules = await selectedRules(options);
  const { party, badges, pokemon, move, hp, status, stages, screens } = options;
  const { pokemonB, moveB, hpB, statusB, stagesB, screensB } = options;
  const player = (badges || isOpponent(second)) && loadPlayer(rules, first, { party });
  const story = player ? storyOf(rules, player, second, () => loadTeam(rules, second).members, badges) : undefined;
  const teams = story
    ? story.battle.teams.map((members, side) => ({ name: side === 0 ? first : second, members }))
    : [loadTeam(rules, first, { party }), loadTeam(rules, second)];
  const sides: [SideOptions, SideOptions] = [
    { team: teams[0]!, pokemon, choice: move, hp, status, stages, screens },
    { team: teams[1]!, pokemon: pokemonB, choice: moveB, hp: hpB, status: statusB, stages: stagesB, screens: screensB },
  ];
  const result = analyse(setUp(rules, sides, story), sides, { ...options, followsAi: isOpponent(second) });
  report(options, { ...result, assumptions: story?.assumptions ?? [], mods: rules.mods }, describeOdds);
}

export const command = withModOptions(newCommand('odds', 'Work out the exact outcomes of a turn'))
  .argument('<a>', 'a team file, a save, or trainer:NAME')
  .argument('<b>', 'its opponent; trainer:NAME or wild:SPECIES:LEVEL makes it a story battle')
  .addOption(partyOption('the first team'))
  .option('--pokemon <name>', "the first team's Pokémon, by name or number (default: its lead)")
  .option('--pokemon-b <name>', "the second team's")
  .option('--move <name>', 'its move, or "switch 2" (default: the most damaging, Explosion aside)')
  .option('--move-b <name>', "the second team's (default for a trainer: the AI's own odds)")
  .option('--hp <hp>', 'its HP, such as 120 or 50% (default: full)', parseHp)
  .option('--hp-b <hp>', "the second team's", parseHp)
  .option('--status <status>', 'its status: slp, psn, tox, brn, frz or par', parseStatus)
  .option('--status-b <status>', "the second team's", parseStatus)
  .option('--stages <stages>', 'its stat stages, as in attack+2,speed-1', parseStages)
  .option('--stages-b <stages>', "the second team's", parseStages)
  .option('--screens <screens>', 'what is up on its side: reflect, light-screen or safeguard', parseScreens)
  .option('--screens-b <screens>', "the second team's", parseScreens)
  .addOption(badgesOption())
  .option('--turns <count>', 'also give the chance of each knock-out within so many turns', wholeNumber(1, MAX_TURNS))
  .option('--given <roll=value>', 'settle a roll of the turn, such as p2.critical=false (repeatable)', parseGiven)
  .option('--budget <branches>', 'the most branches to run', wholeNumber(1, MAX_BUDGET), DEFAULT_BUDGET)
  .action(odds);
