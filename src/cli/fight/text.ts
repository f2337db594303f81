import type { Fight, FightResults } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { CLEAR_CHANGE, editLines, factLines, measureTable } from '../simulate/table.js';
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

const listed = (title: string, items: readonly string[]): string =>
  items.length === 0 ? '' : [`${title}:`, ...items.map((item) => `  ${oneLine(item)}`)].join('\n');

/** The answer comes last, where a terminal leaves it in view. */
export function formatFight(run: Fight): string {
  const { comparison } = run;
  const table = ({ title, measures }: Block): string => measureTable<FightResults>(run, measures, title);
  const parts = [
    `${titleOf(run)}\n${factLines(factsOf(run))}`,
    listed('Assumed', run.assumptions),
    comparison && editLines(comparison.edits),
    ...leadBlocks(run).map(table),
    table(faintBlock(run)),
    listed('What does it', causeSentences(run)),
    comparison && listed('What does it with the mod', causeSentences(comparison)),
    ...linesOf(run).map(({ title, sentences }) => listed(title, sentences)),
    ...opponentBlocks(run).map(table),
    table({ title: oneLine(`${run.lead.name} leading`), measures: mainMeasures(run) }),
    comparison && CLEAR_CHANGE,
    [...verdictOf(run), ...replayHints(run).map((hint) => hint.join(' '))].join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}
