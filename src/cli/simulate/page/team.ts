import type { Simulation } from '../../../index.js';
import { mapArms } from '../arms.js';
import { DETAIL_COLUMNS, detailRows, leadOf, PERCENT } from '../figures.js';
import { figureCell, figureTable } from './cells.js';
import type { League } from './league.js';
import { type Markup, markup } from './markup.js';

/** A page with every matchup of more teams would be too large for a browser. */
export const MOST_TEAMS_WITH_EVERY_MATCHUP = 100;
/** Beyond that, a team lists this many of its best and of its worst. */
export const EXTREMES = 5;

const OUTCOMES = { winRate: 'Wins', lossRate: 'Losses', tieRate: 'Ties' } as const;

function foeTable({ comparison }: Simulation, { order, labelOf, matchupOf }: League, team: number): Markup {
  let foes = order.map((foe) => ({ foe, arms: matchupOf(team, foe) })).filter(({ arms }) => arms.before);
  if (order.length > MOST_TEAMS_WITH_EVERY_MATCHUP) {
    const lead = ({ arms }: (typeof foes)[number]): number => leadOf((arms.change ?? arms.before)!);
    foes = foes
      .sort((a, b) => lead(b) - lead(a))
      .filter((_, at, { length }) => at < EXTREMES || at >= length - EXTREMES);
  }
  const rows = foes.map(({ foe, arms }) => {
    const cells = (Object.keys(OUTCOMES) as (keyof typeof OUTCOMES)[]).map((key) => {
      const rates = mapArms(arms, (matchup) => matchup[key]);
      return figureCell(rates, PERCENT, comparison !== undefined);
    });
    return markup`<tr><th scope="row">${labelOf(foe)}</th>${cells}</tr>\n`;
  });
  return figureTable('foes', ['Against', ...Object.values(OUTCOMES)], rows);
}

function partyTable(run: Simulation, team: number): Markup {
  const rows = detailRows(run, team).map(({ label, isMove, figures }) => {
    const cells = DETAIL_COLUMNS.map(({ key, unit }) => {
      const estimates = mapArms(figures, (arm) => arm[key]);
      return figureCell(estimates, unit, run.comparison !== undefined);
    });
    return markup`<tr class="${isMove ? 'move' : 'pokemon'}"><th scope="row">${label}</th>${cells}</tr>\n`;
  });
  return figureTable('party', ['', ...DETAIL_COLUMNS.map(({ heading }) => heading)], rows);
}

/** One team's Pokémon and moves, and its matchups in a round robin. */
export function teamSection(run: Simulation, league: League, team: number): Markup {
  const isRoundRobin = run.teams.length > 2;
  return markup`<details${!isRoundRobin && ' open'}><summary>${league.labelOf(team)}</summary>
${run.teams[team]!.pokemon && partyTable(run, team)}${isRoundRobin && foeTable(run, league, team)}</details>\n`;
}
