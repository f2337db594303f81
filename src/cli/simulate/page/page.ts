import type { Edit, Simulation } from '../../../index.js';
import { oneLine } from '../../../render/words.js';
import { count } from '../../layout.js';
import { editHeading, factsOf, LENGTH, TIE_MEASURES, winMeasures } from '../figures.js';
import { heatMap } from './heat-map.js';
import { type League, leagueOf } from './league.js';
import { type Markup, markup } from './markup.js';
import { intervalPlot } from './plot.js';
import { STYLE } from './style.js';
import { EXTREMES, MOST_TEAMS_WITH_EVERY_MATCHUP, teamSection } from './team.js';

/** The rest are folded away, so that they do not push the results off the screen. */
const EDITS_IN_VIEW = 8;

function editList(edits: readonly Edit[]): Markup {
  const items = edits.map((edit) => {
    const fields = edit.fields.map(
      ({ field, before, after }) => markup`<div>${oneLine(field)}: ${oneLine(before)} → <b>${oneLine(after)}</b></div>`,
    );
    return markup`<li><span>${editHeading(edit)}</span><div>${fields}</div></li>\n`;
  });
  const rest = items.splice(EDITS_IN_VIEW);
  return markup`<h2>What the mod edits</h2>
${items.length > 0 ? markup`<ul class="edits">${items}</ul>` : markup`<p>Nothing.</p>`}
${rest.length > 0 && markup`<details><summary>${count(rest.length, 'more edit')}</summary><ul class="edits">${rest}</ul></details>`}`;
}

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

/** One page with no script, which loads nothing. */
export function formatPage(run: Simulation): string {
  const { teams, comparison } = run;
  const league = leagueOf(run);
  const title =
    teams.length === 2
      ? oneLine(teams.map(({ name }) => name).join(' against '))
      : `Round robin of ${teams.length} teams`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
${run.partial && markup`<p class="partial">This run was stopped early, so its results are partial.</p>`}
<dl>${factsOf(run).map(([label, text]) => markup`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
${comparison && editList(comparison.edits)}
<h2>Results</h2>
<p>${teams.length > 2 && `Teams are ranked by wins less losses${comparison ? ', without the mod' : ''}. `}${comparison && 'Each seed was played with and without the mod. A change is bold when its interval leaves out zero. '}Each dot is an estimate, and its bar the 95% interval.
${comparison ? 'Blue marks a team that clearly does better, in wins against losses, and orange one that does worse.' : 'Blue marks a team that clearly wins more than it loses, and orange one that loses more.'}</p>
${intervalPlot(run, [...winMeasures(run, league.labelOf), ...TIE_MEASURES, LENGTH])}
${teams.length > 2 && matchups(run, league)}
${(teams.length > 2 || teams[0]!.pokemon) && teamSections(run, league)}
</body>
</html>`.text;
}
