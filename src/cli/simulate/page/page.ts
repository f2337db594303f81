import type { Estimate, Simulation, TeamResults } from '../../../index.js';
import { oneLine } from '../../../render/words.js';
import {
  DETAIL_COLUMNS,
  detailRows,
  factsOf,
  intervalText,
  isClear,
  LENGTH,
  ranking,
  TIE_MEASURES,
  type Unit,
  valueText,
  winMeasures,
} from '../figures.js';
import { heatMap } from './heat-map.js';
import { type Markup, markup } from './markup.js';
import { intervalPlot } from './plot.js';
import { STYLE } from './style.js';

function detailCell(estimate: Estimate | undefined, unit: Unit, isChange: boolean): Markup {
  if (!estimate) return markup`<td></td>`;
  const { interval } = estimate;
  const margin = interval && valueText({ value: (interval[1] - interval[0]) / 2, interval }, unit);
  const title = intervalText(estimate, unit, isChange);
  return markup`<td title="${title}"${isChange && isClear(estimate) && markup` class="clear"`}>${valueText(estimate, unit, isChange)} <small>${margin ? `±${margin}` : ''}</small></td>`;
}

function teamDetails(team: TeamResults, isChange: boolean, isOpen: boolean): Markup {
  const rows = detailRows(team).map(({ label, isMove, figures }) => {
    const cells = DETAIL_COLUMNS.map(({ key, unit }) => detailCell(figures[key], unit, isChange));
    return markup`<tr class="${isMove ? 'move' : 'pokemon'}"><th scope="row">${label}</th>${cells}</tr>\n`;
  });
  return markup`<details${isOpen && ' open'}><summary>${oneLine(team.name)}</summary><div class="wide"><table>
<thead><tr><th></th>${DETAIL_COLUMNS.map(({ heading }) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div></details>\n`;
}

function details(run: Simulation): Markup {
  const { comparison } = run;
  const { teams } = comparison?.change ?? run;
  return markup`<h2>Pokémon and moves</h2>
<p>${comparison ? 'The change in each average' : 'Averages'} for one battle, with half the 95% interval. Damage is the HP that a move's hits took.</p>
${ranking(run).map((team, place) => teamDetails(teams[team]!, comparison !== undefined, place === 0 || teams.length === 2))}`;
}

/** One page with no script, which loads nothing. */
export function formatPage(run: Simulation): string {
  const { teams, comparison } = run;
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
<h2>${comparison ? 'What the mod changes' : 'Results'}</h2>
<p>${comparison && 'Each seed was played with and without the mod. A change is bold when its interval leaves out zero. '}Each dot is an estimate, and its bar the 95% interval.</p>
${intervalPlot(run, winMeasures(run), [...TIE_MEASURES, LENGTH])}
<h2>Matchups</h2>
<p>${comparison ? 'The change in how' : 'How'} often the team in each row beat the team in each column. Point at a cell for its interval.</p>
${heatMap(run)}
${teams[0]!.pokemon && details(run)}
</body>
</html>`.text;
}
