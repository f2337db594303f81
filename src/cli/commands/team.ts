import type { Member } from '../../index.js';
import { type LoadedTeam, loadTeams } from '../../node/teams.js';
import { formatTeam } from '../../teams/format.js';
import { type ModOptions, selectedRules, withModOptions } from '../mod-options.js';
import { type JsonOption, newCommand } from '../options.js';
import { report } from '../output.js';

const STAT_NAMES = ['HP', 'Atk', 'Def', 'Spe', 'SpA', 'SpD'];

function describeMember(member: Member): string {
  const { attack, defense, speed, special } = member.dvs;
  const stats = member.stats.map((stat, index) => `${stat} ${STAT_NAMES[index]}`).join(' / ');
  const dvs = `${attack} Atk / ${defense} Def / ${speed} Spe / ${special} Spc`;
  return `${formatTeam([member]).trim()}\n  Stats: ${stats}\n  DVs: ${dvs}`;
}

function describeTeam({ name, members }: LoadedTeam): string {
  return [`=== ${name} ===`, ...members.map(describeMember)].join('\n\n');
}

export const command = withModOptions(newCommand('team', 'Read teams and show what was understood'))
  .argument('<file>', 'a Showdown paste, packed team or JSON file, or trainer:NAME')
  .action(async (source: string, options: JsonOption & ModOptions) => {
    const teams = loadTeams(await selectedRules(options), source);
    report(options, { teams: teams.map(({ members }) => members) }, () => teams.map(describeTeam).join('\n\n'));
  });
