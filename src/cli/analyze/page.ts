import { oneLine } from '../../render/words.js';
import { countText } from '../layout.js';
import type { Fact } from '../simulate/figures.js';
import { figureTable } from '../simulate/page/cells.js';
import { factList, pageOf } from '../simulate/page/frame.js';
import { Markup, markup } from '../simulate/page/markup.js';
import type { TurnAnalysis } from './analyst.js';
import { LEAST_SWING, type Review, type Swing } from './review.js';
import { choiceText, matchup, percent, playerName, resultText, storyOf, TEAM_SOURCES } from './words.js';

const RATES = [1, 0.75, 0.5, 0.25, 0];
const TURN_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MOST_TICKS = 8;
/** As a share of the smallest chart. */
const BADGE_SIZE = 0.08;

// Only the lines are drawn in SVG, which stretches. Labels are placed over it, and so keep their size on any screen.
const CHART_STYLE = new Markup(`
.chart { position: relative; margin: 2.5rem 0.75rem 4.5rem 2.6rem; height: clamp(13rem, 36vw, 21rem); font-size: 0.78rem; color: var(--soft); }
.chart > * { position: absolute; }
.chart svg { width: 100%; height: 100%; overflow: visible; }
.chart svg * { vector-effect: non-scaling-stroke; }
.chart line, .chart polyline { fill: none; stroke: var(--mark, var(--line)); stroke-linejoin: round; stroke-linecap: round; }
.chart polyline { --mark: var(--ink); stroke-width: 1.5; }
.chart .even { --mark: var(--soft); }
.chart line.up, .chart line.down { stroke-width: 4; }
.chart polygon { fill: var(--mark); opacity: 0.14; }
.chart .rate { right: 100%; padding-right: 0.5rem; transform: translateY(-50%); }
.chart .turn { top: 100%; padding-top: 0.3rem; transform: translateX(-50%); white-space: nowrap; }
.chart .axis { top: calc(100% + 1.5rem); left: 50%; transform: translateX(-50%); }
.badge { display: inline-block; min-width: 1.3rem; border-radius: 0.65rem; background: var(--mark); color: #fff; font-size: 0.72rem; font-weight: 700; line-height: 1.3rem; text-align: center; text-decoration: none; }
.chart .badge { transform: translate(-50%, calc(-135% - var(--tier) * 105%)); }
.chart .badge.down { transform: translate(-50%, calc(35% + var(--tier) * 105%)); }
.edits li > span { flex-basis: 13rem; }
.turns :is(th, td) { text-align: left; }
.turns tbody th span { display: inline-block; min-width: 2rem; color: var(--soft); }
.turns tr:target, .edits li:target { background: var(--level); }
.turns tr { scroll-margin-top: 4rem; }
@media (max-width: 52rem) { .turns tr > :nth-child(2) { flex-grow: 0.35; } .turns td { font-size: 0.85rem; } }
`);

const leanOf = ({ before, after }: Swing): string => (after > before ? 'up' : 'down');

/** How many earlier badges would cover this one on a narrow screen, so that it stands further out. */
function tierOf(swing: Swing, { swings, turns }: Review): number {
  const isNear = (other: Swing): boolean =>
    (swing.turn - other.turn) / turns.length < BADGE_SIZE && Math.abs(swing.after - other.after) < BADGE_SIZE;
  return swings.filter((other) => other.turn < swing.turn && leanOf(other) === leanOf(swing) && isNear(other)).length;
}

function chart(review: Review): Markup {
  const { turns, swings, side } = review;
  const x = (turn: number): string => ((100 * (turn - 1)) / Math.max(1, turns.length - 1)).toFixed(2);
  const y = (rate: number): string => (100 - 100 * rate).toFixed(2);
  const points = turns.map(({ turn, winRate }) => `${x(turn)},${y(winRate)}`).join(' ');
  const area = `0,50 ${points} ${x(turns.length)},50`;
  const step = TURN_STEPS.find((each) => turns.length / each <= MOST_TICKS) ?? turns.length;
  const ticks = turns.filter(({ turn }) => turn === 1 || turn % step === 0);
  const half = (lean: string, top: number): Markup =>
    markup`<clipPath id="${lean}"><rect y="${top}" width="100" height="50"/></clipPath><polygon class="${lean}" clip-path="url(#${lean})" points="${area}"/>`;
  return markup`<div class="chart">
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The chance that ${playerName(review, side)} wins, by turn">
${RATES.map((rate) => markup`<line${rate === 0.5 && markup` class="even"`} x2="100" y1="${y(rate)}" y2="${y(rate)}"/>`)}
${half('up', 0)}${half('down', 50)}
<polyline points="${points}"/>
${swings.map((swing) => markup`<line class="${leanOf(swing)}" x1="${x(swing.turn)}" y1="${y(swing.before)}" x2="${x(swing.turn + 1)}" y2="${y(swing.after)}"/>`)}
</svg>
${RATES.map((rate) => markup`<span class="rate" style="top:${y(rate)}%">${percent(rate)}</span>`)}
${ticks.map(({ turn }) => markup`<span class="turn" style="left:${x(turn)}%">${turn}</span>`)}<span class="axis">Turn</span>
${swings.map((swing) => markup`<a class="badge ${leanOf(swing)}" href="#swing-${swing.turn}" style="left:${x(swing.turn + 1)}%;top:${y(swing.after)}%;--tier:${tierOf(swing, review)}">${swing.turn}</a>`)}
</div>`;
}

function swingList(review: Review): Markup {
  const { swings, turns } = review;
  if (swings.length === 0) return markup`<p>No turn moved the estimate by ${100 * LEAST_SWING} points.</p>`;
  const item = (swing: Swing): Markup => {
    const { turn, before, after } = swing;
    return markup`<li id="swing-${turn}"><span><a class="badge ${leanOf(swing)}" href="#turn-${turn}">${turn}</a> ${percent(before)} → <b>${percent(after)}</b></span>
<div><b>${matchup(review, turns[turn - 1]!)}.</b> ${storyOf(review, turns[turn - 1]!)}.</div></li>\n`;
  };
  return markup`<ul class="edits">${swings.map(item)}</ul>`;
}

function turnRow(review: Review, analysis: TurnAnalysis): Markup {
  const { turn, winRate, played, foePlayed, choices } = analysis;
  const [best, own] = [choices[0]!, choices.find(({ choice }) => choice === played)];
  return markup`<tr id="turn-${turn}"><th scope="row"><span>${turn}</span>${matchup(review, analysis)}</th><td>${percent(winRate)}</td>
<td>${choiceText(played)}${own && own !== best && markup`<small>${percent(own.winRate)}</small>`}</td>
<td>${own === best ? 'The same' : choiceText(best.choice)}</td><td>${choiceText(foePlayed)}</td></tr>\n`;
}

export function formatPage(review: Review): string {
  const { players, side, turns, teamFrom, playouts } = review;
  const facts: Fact[] = [
    ['Result', resultText(review)],
    ['Turns', countText(turns.length)],
    [`${side}'s team`, TEAM_SOURCES[teamFrom]],
    ['Playouts a turn', countText(playouts)],
  ];
  const headings = ['Turn', 'Wins', 'Played', "Search's choice", 'The foe played'];
  const body = markup`${factList(facts)}
<h2>The chance that ${playerName(review, side)} wins</h2>
<p>As each turn begins, from what that player had seen of the other team. It is a bot's estimate, for play between bots.</p>
${chart(review)}
<h2>Swings</h2>
<p>The turns that moved it most: blue in ${side}'s favour, and orange against.</p>
${swingList(review)}
<h2>Each turn</h2>
<p>Under a choice that the search would not have made is its estimate after that choice.</p>
${figureTable(
  'turns',
  headings,
  turns.map((each) => turnRow(review, each)),
)}`;
  return pageOf(oneLine(players.join(' against ')), false, body, CHART_STYLE);
}
