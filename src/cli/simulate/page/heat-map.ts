import type { Estimate, Simulation } from '../../../index.js';
import { type Arms, mapArms } from '../arms.js';
import { isClear, leadOf, type Matchup, PERCENT, type Unit, valueText } from '../figures.js';
import type { League } from './league.js';
import { type Markup, markup } from './markup.js';
import { changeAxis } from './plot.js';

/** With more teams, a cell has room for only two digits. */
const MOST_TEAMS_IN_FULL = 10;
/** With more, a row of cells is wider than the page, and wraps as it does on a narrow screen. */
const MOST_TEAMS_IN_A_LINE = { levels: 32, changes: 24 };

const WHOLE_PERCENT: Unit = { ...PERCENT, digits: 0, sign: '' };

/** The figure is the win rate. The colour is for wins against losses, so that a tie counts against neither team. */
export function heatMap({ comparison }: Simulation, { order, labelOf, placeOf, matchupOf }: League): Markup {
  const isDense = order.length > MOST_TEAMS_IN_FULL;
  const isWrapped = order.length > MOST_TEAMS_IN_A_LINE[comparison ? 'changes' : 'levels'];
  const unit = isDense ? WHOLE_PERCENT : PERCENT;
  const reach = comparison ? changeAxis(comparison.change.matchups.map((each) => leadOf(each) / 2)).most * 2 : 1;

  function changeText(wins: Arms<Estimate>): Markup {
    const levels = [wins.before!, wins.after!].map((level) => markup`<small>${valueText(level, unit)}</small>`);
    return markup`${levels}${valueText(wins.change!, unit, true)}`;
  }

  function cell(arms: Arms<Matchup>, foe: number): Markup {
    const shown = arms.change ?? arms.before;
    if (!shown) return markup`<td></td>`;
    const lead = leadOf(shown) / reach;
    const classes = `${lead < 0 ? 'down' : 'up'}${comparison && isClear(shown.winRate) ? ' clear' : ''}`;
    const text = comparison ? changeText(mapArms(arms, ({ winRate }) => winRate)) : valueText(shown.winRate, unit);
    return markup`<td class="${classes}" style="--heat:${Math.round(Math.abs(lead) * 100)}" data-foe="${placeOf(foe)}">${text}</td>`;
  }

  const rows = order.map((team) => {
    const cells = order.map((foe) => cell(matchupOf(team, foe), foe));
    return markup`<tr><th scope="row">${labelOf(team)}</th>${cells}</tr>\n`;
  });
  const [worse, better] = comparison ? ['Does worse', 'Does better'] : ['Loses more', 'Wins more'];
  return markup`<p>${comparison ? 'How often, without and with the mod,' : 'How often'} each team beat the team with each number${isDense && ', in percent'}${comparison && ', and the change'}.
The colour weighs wins against losses, so a tie counts against neither team.</p>
<p class="key">${worse}<i></i>${better}</p>
<table class="map${isDense && ' dense'}${isWrapped && ' wrapped'}">
<thead><tr><td></td>${order.map((team) => markup`<th scope="col">${placeOf(team)}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table>`;
}
