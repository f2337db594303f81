import { type LoadedTeam, openTeamSource, teamsIn } from '../../node/teams.js';
import { formatTeam } from '../../teams/format.js';
import { formatPlayer, playerToJson } from '../../teams/player/format.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { type JsonOption, newCommand } from '../options.js';
import { report } from '../output.js';
import { type PartyOption, partyOption } from '../party-option.js';

export const command = withModOptions(newCommand('team', 'Read teams or a save, and show what was understood'))
  .argument('<file>', "a Showdown paste, packed team, JSON file or the game's .sav, or trainer:NAME")
  .addOption(partyOption())
  .action(async (source: string, options: JsonOption & ModOptions & PartyOption) => {
    const rules = await selectedRules(options);
    const { content } = rules;
    const opened = openTeamSource(rules, source, { party: options.party });
    const teams = teamsIn(rules, opened);
    const { save } = opened;
    const describe = ({ name, members }: LoadedTeam): string =>
      `=== ${name} ===\n\n${save ? formatPlayer(content, save) : formatTeam(content, members).trimEnd()}`;
    const json = save ? playerToJson(content, save) : { teams: teams.map(({ members }) => members) };
    report(options, json, () => teams.map(describe).join('\n\n'));
  });
