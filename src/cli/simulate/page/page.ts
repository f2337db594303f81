import type { Results, Simulation } from '../../../index.js';
import { oneLine } from '../../../render/words.js';
import { count } from '../../layout.js';
import { factsOf, LENGTH, TIE_MEASURES, winMeasures } from '../figures.js';
import { editList, factList, pageOf } from './frame.js';
import { heatMap } from './heat-map.js';
import { type League, leagueOf } from './league.js';
import { type Markup, markup } from './markup.js';
import { intervalPlot } from './plot.js';
import { EXTREMES, MOST_TEAMS_WITH_EVERY_MATCHUP, teamSection } from './team.js';

function matchups(run: Simulation, league: League): Markup {
  if (run.teams.length <= MOST_TEAMS_WITH_EVERY_MATCHUP) return markup`<h2>Matchups</h2>\n${heatMap(run, league)}`;
  return markup`<h2>Matchups</h2>
<p>Each team below lists its ${EXTREMES} best and ${EXTREMES} worst. For all ${count(run.matchups.length, 'matchup')}, use --csv or --json.</p>`;
}

function teamSections(run: Simulation, league: League): Markup {
  return markup`<h2>Each team</h2>
<p>${run.comparison ? 'Each figure without and with the mod, then its change and the' : 'Each figure has its'} 95% interval, unless too few battles bear on it.
${run.teams[0]!.pokemon && "Averages are for one battle, and damage is the HP that a move's hits took."}</p>
${league.order.map((team) => teamSection(run, league, team))}`;
}

export function formatPage(run: Simulation): string {
  const { teams, comparison } = run;
  const league = leagueOf(run);
  const title =
    teams.length === 2
      ? oneLine(teams.map(({ name }) => name).join(' against '))
      : `Round robin of ${teams.length} teams`;
  const body = markup`${factList(factsOf(run))}
${comparison && editList(comparison.edits)}
<h2>Results</h2>
<p>${teams.length > 2 && `Teams are ranked by wins less losses${comparison ? ', without the mod' : ''}. `}${comparison && 'Each seed was played with and without the mod. A change is bold when its interval leaves out zero. '}Each dot is an estimate, and its bar the 95% interval.
${comparison ? 'Blue marks a team that clearly does better, in wins against losses, and orange one that does worse.' : 'Blue marks a team that clearly wins more than it loses, and orange one that loses more.'}</p>
${intervalPlot<Results>(run, [...winMeasures(run, league.labelOf), ...TIE_MEASURES, LENGTH])}
${teams.length > 2 && matchups(run, league)}
${(teams.length > 2 || teams[0]!.pokemon) && teamSections(run, league)}`;
  return pageOf(title, run.partial, body);
}
