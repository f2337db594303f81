import { type LoadedTeam, loadTeams } from '../../node/teams.js';
import { formatTeam } from '../../teams/format.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { type JsonOption, newCommand } from '../options.js';
import { report } from '../output.js';

export const command = withModOptions(newCommand('team', 'Read teams and show what was understood'))
  .argument('<file>', 'a Showdown paste, packed team or JSON file, or trainer:NAME')
  .action(async (source: string, options: JsonOption & ModOptions) => {
    const rules = await selectedRules(options);
    const teams = loadTeams(rules, source);
    const describeTeam = ({ name, members }: LoadedTeam): string =>
      `=== ${name} ===\n\n${formatTeam(rules.content, members).trimEnd()}`;
    report(options, { teams: teams.map(({ members }) => members) }, () => teams.map(describeTeam).join('\n\n'));
  });
