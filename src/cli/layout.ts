// The wording and alignment that several commands' output shares.

/** With commas between the thousands. Intl takes longer to load than a small run takes to play. */
export const countText = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${countText(amount)} ${amount === 1 ? noun : plural}`;

/** The first `left` columns are aligned left, and the others right. */
export function alignColumns(rows: readonly (readonly string[])[], left: number, gap: string): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const align = (cell: string, column: number): string =>
    column < left ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return rows.map((row) => row.map(align).join(gap).trimEnd());
}
