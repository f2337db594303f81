import tychei from 'seedrandom/lib/tychei.js';
import { PLACES } from './layout.js';

export type Seed = string | number;

export const isSeed = (seed: unknown): boolean => typeof seed === 'string' || Number.isFinite(seed);

const WORDS = PLACES.field.generator.offset;

/** `String` would put each number's text in V8's old heap, where a million seeds pile up between collections. */
export const seedText = (seed: Seed): string => (typeof seed === 'string' ? seed : JSON.stringify(seed));

/** A seed, or the cells of another generator to draw from, which spares mixing in a seed's text. */
export type Entropy = Seed | Int32Array;

/** One seed gives unrelated words for each `stream`. */
export function seedGenerator(cells: Int32Array, seed: Entropy, stream = ''): void {
  if (typeof seed === 'object') {
    for (let word = 0; word < 4; word++) cells[WORDS + word] = nextWord(seed);
    return;
  }
  const { a, b, c, d } = tychei(seedText(seed) + stream, { state: true }).state();
  cells[WORDS] = a;
  cells[WORDS + 1] = b;
  cells[WORDS + 2] = c;
  cells[WORDS + 3] = d;
}

/** One round of Tyche-i (Neves and Araujo), as seedrandom runs it, on words that live in the battle's array. */
export function nextWord(cells: Int32Array): number {
  let a = cells[WORDS]!;
  let b = cells[WORDS + 1]!;
  let c = cells[WORDS + 2]!;
  let d = cells[WORDS + 3]!;
  b = (b << 25) ^ (b >>> 7) ^ c;
  c = (c - d) | 0;
  d = (d << 24) ^ (d >>> 8) ^ a;
  a = (a - b) | 0;
  cells[WORDS + 1] = b = (b << 20) ^ (b >>> 12) ^ c;
  cells[WORDS + 2] = c = (c - d) | 0;
  cells[WORDS + 3] = (d << 16) ^ (c >>> 16) ^ a;
  return (cells[WORDS] = (a - b) | 0);
}

/** A whole number from 0 to `count - 1`. */
export function nextBelow(cells: Int32Array, count: number): number {
  return ((nextWord(cells) >>> 0) * 2 ** -32 * count) | 0;
}
