import tychei from 'seedrandom/lib/tychei.js';

export type Seed = string | number;

export const isSeed = (seed: unknown): boolean => typeof seed === 'string' || Number.isFinite(seed);

/** `String` would put each number's text in V8's old heap, where a million seeds pile up between collections. */
export const seedText = (seed: Seed): string => (typeof seed === 'string' ? seed : JSON.stringify(seed));

/** A seed, or another generator to draw from, which spares mixing in a seed's text. */
export type Entropy = Seed | Prng;

/** Tyche-i (Neves and Araujo) as seedrandom runs it, with its four words where a copy or a save can reach them. */
export class Prng {
  a = 0;
  b = 0;
  c = 0;
  d = 0;

  /** One seed gives unrelated words for each `stream`. */
  seed(seed: Entropy, stream = ''): this {
    if (typeof seed === 'object') this.setWords(seed.nextWord(), seed.nextWord(), seed.nextWord(), seed.nextWord());
    else if (stream === '') this.copyWords(tychei(seedText(seed), { state: true }).state());
    else this.mix(seed, stream);
    return this;
  }

  /** The words that seedrandom makes of `seed + stream`. A search seeds every playout, and cannot wait for its closures. */
  private mix(seed: Seed, stream: string): void {
    this.setWords(0, 0, 0x9e3779b9, 0x517cc1b7);
    if (typeof seed === 'number' && seed >>> 0 === seed) this.absorbDigits(seed);
    else this.absorb(seedText(seed));
    this.absorb(stream);
    for (let round = 0; round < 20; round++) this.nextWord();
  }

  private absorb(text: string): void {
    for (let at = 0; at < text.length; at++) {
      this.b ^= text.charCodeAt(at);
      this.nextWord();
    }
  }

  private absorbDigits(whole: number): void {
    if (whole >= 10) this.absorbDigits((whole / 10) | 0);
    this.b ^= '0'.charCodeAt(0) + (whole % 10);
    this.nextWord();
  }

  setWords(a: number, b: number, c: number, d: number): void {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.d = d | 0;
  }

  copyWords({ a, b, c, d }: Readonly<Record<'a' | 'b' | 'c' | 'd', number>>): void {
    this.setWords(a, b, c, d);
  }

  nextWord(): number {
    let { a, b, c, d } = this;
    b = (b << 25) ^ (b >>> 7) ^ c;
    c = (c - d) | 0;
    d = (d << 24) ^ (d >>> 8) ^ a;
    a = (a - b) | 0;
    this.b = b = (b << 20) ^ (b >>> 12) ^ c;
    this.c = c = (c - d) | 0;
    this.d = (d << 16) ^ (c >>> 16) ^ a;
    return (this.a = (a - b) | 0);
  }

  /** From 0 up to 1. */
  nextFraction(): number {
    return (this.nextWord() >>> 0) * 2 ** -32;
  }

  /** A whole number from 0 to `count - 1`. */
  nextBelow(count: number): number {
    return (this.nextFraction() * count) | 0;
  }
}
