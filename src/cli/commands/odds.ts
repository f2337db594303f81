import { loadTeam } from '../../node/teams.js';
import { DEFAULT_BUDGET, MAX_BUDGET, type OddsOptions } from '../../odds/search.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { analyse } from '../odds/analysis.js';
import { describeOdds } from '../odds/describe.js';
import { type Hp, parseGiven, parseHp, setUp } from '../odds/setup.js';
import { type JsonOption, newCommand, wholeNumber } from '../options.js';
import { report } from '../output.js';

interface Options extends JsonOption, ModOptions, OddsOptions {
  readonly pokemon?: string;
  readonly pokemonB?: string;
  readonly move?: string;
  readonly moveB?: string;
  readonly hp?: Hp;
  readonly hpB?: Hp;
}

async function odds(first: string, second: string, options: Options): Promise<void> {
  const rules = await selectedRules(options);
  const sides = [
    { team: loadTeam(rules, first), pokemon: options.pokemon, choice: options.move, hp: options.hp },
    { team: loadTeam(rules, second), pokemon: options.pokemonB, choice: options.moveB, hp: options.hpB },
  ] as const;
  report(options, analyse(setUp(rules, sides), sides, options), describeOdds);
}

export const command = withModOptions(newCommand('odds', 'Work out the exact outcomes of one turn'))
  .argument('<a>', 'a team file, or trainer:NAME')
  .argument('<b>', 'its opponent')
  .option('--pokemon <name>', "the first team's Pokémon, by name or number (default: its lead)")
  .option('--pokemon-b <name>', "the second team's")
  .option('--move <name>', 'its move, or "switch 2" (default: the most damaging, Explosion aside)')
  .option('--move-b <name>', "the second team's")
  .option('--hp <hp>', 'its HP, such as 120 or 50% (default: full)', parseHp)
  .option('--hp-b <hp>', "the second team's", parseHp)
  .option('--given <roll=value>', 'settle a roll of the turn, such as p2.critical=false (repeatable)', parseGiven)
  .option('--budget <branches>', 'the most branches to run', wholeNumber(1, MAX_BUDGET), DEFAULT_BUDGET)
  .action(odds);
