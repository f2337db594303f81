import { addressOf, BANK_SIZE, isInRom, type Place, placeOf } from './places.js';

/** A game's labels. */
export class Symbols {
  readonly #places: Map<string, Place>;
  /** Local labels, which have a dot, lie inside routines and are left out of these two. */
  readonly #names = new Map<Place, string[]>();
  readonly #sorted: Int32Array;

  constructor(labels: Iterable<readonly [string, Place]>) {
    this.#places = new Map(labels);
    for (const [name, place] of this.#places) {
      if (name.includes('.')) continue;
      if (!this.#names.get(place)?.push(name)) this.#names.set(place, [name]);
    }
    this.#sorted = Int32Array.from(this.#names.keys()).sort();
  }

  /** Reads the `BB:AAAA Label` lines that rgblink writes, and passes over any others. */
  static parse(text: string): Symbols {
    const lines = text.matchAll(/^[ \t]*([\da-f]{2,3}):([\da-f]{4})[ \t]+([\w.#$@]{1,100})(?=\s|$)/gim);
    return new Symbols(
      Array.from(lines, ([, bank, at, name]) => [name!, placeOf(parseInt(bank!, 16), parseInt(at!, 16))]),
    );
  }

  get size(): number {
    return this.#places.size;
  }

  find(name: string): Place | undefined {
    return this.#places.get(name);
  }

  /** Lets a renamed label be found by the name that the retail game's source has for it. */
  alias(name: string, place: Place): void {
    this.#places.set(name, place);
    this.#names.get(place)?.push(name);
  }

  /** The file's own names come first. */
  namesAt(place: Place): readonly string[] {
    return this.#names.get(place) ?? [];
  }

  romPlaces(): Place[] {
    return [...this.#sorted.filter(isInRom)];
  }

  /** The bytes from a place to the next label, or to the end of its bank. */
  extent(place: Place): number {
    const room = BANK_SIZE - (addressOf(place) % BANK_SIZE);
    return Math.min((this.#sorted[this.#indexAfter(place)] ?? Infinity) - place, room);
  }

  /** The place of the label that covers this one. */
  start(place: Place): Place | undefined {
    return this.#sorted[this.#indexAfter(place) - 1];
  }

  #indexAfter(place: Place): number {
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#sorted[middle]! <= place) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
