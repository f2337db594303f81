import type { Figure, Row } from './measure.js';

const NUMBER = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** The worst round, rounded down to two figures. */
function claimOf({ least }: Figure): number {
  const step = 10 ** (Math.floor(Math.log10(least)) - 1);
  return Math.floor(least / step) * step;
}

function spread({ median, least, most }: Figure, suffix = ''): string {
  const range = least === most ? '' : ` (${NUMBER.format(least)}–${NUMBER.format(most)})`;
  return `${NUMBER.format(median)}${suffix}${range}`;
}

const times = (ratio: number | undefined): string => (ratio === undefined ? '' : `${NUMBER.format(ratio)}×`);

const COLUMNS: Record<string, (row: Row) => string> = {
  Measure: ({ measure }) => measure,
  gen2vm: ({ ours, ratio, unit }) => (ratio ? `${NUMBER.format(ours.median)} ${unit}` : spread(ours, ` ${unit}`)),
  Against: ({ peer }) => (peer ? NUMBER.format(peer.median) : ''),
  'Ratio (spread)': ({ ratio }) => (ratio ? spread(ratio, '×') : ''),
  Claim: ({ ratio }) => times(ratio && claimOf(ratio)),
  Must: ({ must }) => times(must),
  Goal: ({ goal }) => times(goal),
};

/** A Markdown table, aligned so that it also reads well in a terminal. Empty columns are left out. */
export function formatTable(rows: readonly Row[]): string {
  const columns = Object.entries(COLUMNS)
    .map(([heading, cell]) => [heading, '---', ...rows.map(cell)])
    .filter((cells) => cells.slice(2).some(Boolean))
    .map((cells) => cells.map((cell) => cell.padEnd(Math.max(...cells.map(({ length }) => length)))));
  return (columns[0] ?? []).map((_, line) => `| ${columns.map((cells) => cells[line]).join(' | ')} |`).join('\n');
}
