import { RETAIL } from '../retail.js';
import { type CartridgeList, hashOfList } from './read.js';

/**
 * The retail byte of each of a hack's effects, unless it is new. A hack that inserts one renumbers the rest, and many
 * share a list, so the two tables are lined up as a diff lines up two files.
 */
export function alignEffects(lists: readonly CartridgeList[]): (number | undefined)[] {
  const hashes = lists.map(hashOfList);
  // Any pair is worth a little, so that a list that was replaced outright keeps the place that it took.
  const likeness = (own: number, retail: number): number => {
    const [label, hash] = RETAIL.effects[retail]!;
    return 1 + 100 * (Number(lists[own]!.labels.includes(label)) + Number(hashes[own] === hash));
  };
  const width = RETAIL.effects.length;
  const best = Array.from({ length: lists.length + 1 }, () => new Int32Array(width + 1));
  for (let own = lists.length - 1; own >= 0; own--) {
    const [row, below] = [best[own]!, best[own + 1]!];
    for (let retail = width - 1; retail >= 0; retail--)
      row[retail] = Math.max(likeness(own, retail) + below[retail + 1]!, below[retail]!, row[retail + 1]!);
  }
  const bytes: (number | undefined)[] = [];
  for (let retail = 0; bytes.length < lists.length;) {
    const [own, score] = [bytes.length, best[bytes.length]![retail]!];
    if (retail < width && score === likeness(own, retail) + best[own + 1]![retail + 1]!) bytes.push(retail++);
    else if (score === best[own + 1]![retail]) bytes.push(undefined);
    else retail++;
  }
  // Where several stand in the place of another number of others, nothing tells which replaced which.
  const isSure = (own: number): boolean => bytes[own] !== undefined && likeness(own, bytes[own]) > 1;
  const sure = [...bytes.keys()].filter(isSure);
  const shiftAt = (own: number | undefined): number | undefined => (own === undefined ? own : own - bytes[own]!);
  return bytes.map((byte, own) => {
    const before = shiftAt(sure.findLast((it) => it <= own)) ?? 0;
    return before === (shiftAt(sure.find((it) => it >= own)) ?? before) ? byte : undefined;
  });
}
