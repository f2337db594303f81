import type { Fight, FightResults } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { editList, factList, pageOf } from '../simulate/page/frame.js';
import { type Markup, markup } from '../simulate/page/markup.js';
import { intervalPlot } from '../simulate/page/plot.js';
import {
  type Block,
  causeSentences,
  factsOf,
  faintBlock,
  leadBlocks,
  linesOf,
  mainMeasures,
  opponentBlocks,
  replayHints,
  titleOf,
  verdictOf,
} from './figures.js';

const listed = (title: string, items: readonly string[]): Markup | false =>
  items.length > 0 &&
  markup`<h2>${title}</h2>\n<ul class="notes">${items.map((item) => markup`<li>${oneLine(item)}</li>`)}</ul>\n`;

export function formatFightPage(run: Fight): string {
  const { comparison } = run;
  const plot = ({ title, measures }: Block): Markup =>
    markup`<h2>${title}</h2>\n${intervalPlot<FightResults>(run, measures)}`;
  const body = markup`<p class="verdict">${verdictOf(run).join(' ')}</p>
${factList(factsOf(run))}
${comparison && editList(comparison.edits)}
<h2>${oneLine(run.lead.name)} leading</h2>
<p>${comparison && 'Each seed was played with and without the mod. A change is bold when its interval leaves out zero. '}Each dot is an estimate, and its bar the 95% interval.</p>
${intervalPlot<FightResults>(run, mainMeasures(run))}
${opponentBlocks(run).map(plot)}
${linesOf(run).map(({ title, sentences }) => listed(title, sentences))}
${replayHints(run).map(([how, options]) => markup`<p>${how} <code>${options}</code></p>`)}
${plot(faintBlock(run))}
${listed('What does it', causeSentences(run))}
${comparison && listed('What does it with the mod', causeSentences(comparison))}
${leadBlocks(run).map(plot)}
${listed('Assumed', run.assumptions)}`;
  return pageOf(titleOf(run), run.partial, body);
}
