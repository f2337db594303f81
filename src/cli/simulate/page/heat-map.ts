import type { Simulation } from '../../../index.js';
import { oneLine } from '../../../render/words.js';
import { intervalText, isClear, PERCENT, ranking, valueText, winMatrix } from '../figures.js';
import { type Markup, markup } from './markup.js';
import { changeAxis, placeOn, RATE_AXIS, tickText } from './plot.js';

/** With more teams, a cell has room only for its colour. */
const MOST_TEAMS_WITH_FIGURES = 9;

export function heatMap(run: Simulation): Markup {
  const { comparison, teams } = run;
  const wins = winMatrix(comparison?.change ?? run);
  const axis = comparison ? changeAxis(wins.flat().map((estimate) => estimate?.value ?? 0)) : RATE_AXIS;
  const order = ranking(run);
  const isDense = teams.length > MOST_TEAMS_WITH_FIGURES;
  const names = teams.map(({ name }) => oneLine(name));

  const cell = (team: number, foe: number): Markup => {
    const estimate = wins[team]![foe];
    if (!estimate) return markup`<td></td>`;
    const lean = 2 * placeOn(axis, estimate.value) - 1;
    const value = valueText(estimate, PERCENT, axis.isChange);
    const title = `${names[team]} against ${names[foe]}: ${value} (${intervalText(estimate, PERCENT, axis.isChange)})`;
    const classes = `${lean < 0 ? 'down' : 'up'}${comparison && isClear(estimate) ? ' clear' : ''}`;
    return markup`<td class="${classes}" style="--heat:${Math.round(Math.abs(lean) * 100)}" title="${title}">${!isDense && value}</td>`;
  };

  const headings = order.map(
    (team, place) => markup`<th scope="col" title="${names[team]}">${isDense ? place + 1 : names[team]}</th>`,
  );
  const rows = order.map(
    (team, place) =>
      markup`<tr><th scope="row">${isDense && `${place + 1}. `}${names[team]}</th>${order.map((foe) => cell(team, foe))}</tr>\n`,
  );
  return markup`<div class="wide"><table class="map${isDense && ' dense'}">
<thead><tr><th></th>${headings}</tr></thead>
<tbody>${rows}</tbody></table></div>
<p class="key">${tickText(axis, 0)}<i></i>${tickText(axis, 1)}</p>`;
}
