// Reads the object files that RGBDS 1.0 assembles, as rgbds(5) describes them, for what the linker fills in.
import type { ReferenceKind } from '../../src/node/import/retail.js';
import type { Place } from '../../src/node/import/game/places.js';
import type { Symbols } from '../../src/node/import/game/symbols.js';

export interface Patch {
  readonly place: Place;
  readonly kind: ReferenceKind;
  /** Where the value is one label, or one label and a constant. */
  readonly label: string | undefined;
}

const KINDS = ['byte', 'word', 'word', 'near'] as const;
const IMPORTED = 1;
const SECTIONS_WITH_DATA = [2, 3];
const PUSH_SYMBOL = 0x81;
/** An expression that is a symbol alone, one with a check that it is in high RAM, and one with a constant added. */
const SIMPLE_LENGTHS = [5, 6, 11, 12];

class Reader {
  #at = 0;

  constructor(private readonly file: Buffer) {}

  bytes(length: number): Buffer {
    return this.file.subarray(this.#at, (this.#at += length));
  }

  byte(): number {
    return this.bytes(1)[0]!;
  }

  long(): number {
    return this.bytes(4).readInt32LE();
  }

  string(): string {
    return this.bytes(this.file.indexOf(0, this.#at) + 1 - this.#at)
      .toString()
      .slice(0, -1);
  }
}

export function readPatches(file: Buffer, linked: Symbols): Patch[] {
  const reader = new Reader(file);
  reader.bytes(8);
  const [symbolCount, sectionCount] = [reader.long(), reader.long()];
  for (let nodes = reader.long(); nodes > 0; nodes--) {
    reader.bytes(8);
    if ((reader.byte() & 0x7f) === 0) reader.bytes(4 * reader.long());
    else reader.string();
  }
  const starts = new Map<number, Place>();
  const names = Array.from({ length: symbolCount }, () => {
    const name = reader.string();
    if (reader.byte() === IMPORTED) return name;
    reader.bytes(8);
    const [section, offset, place] = [reader.long(), reader.long(), linked.find(name)];
    if (place !== undefined) starts.set(section, place - offset);
    return name;
  });
  const patches: Patch[] = [];
  for (let section = 0; section < sectionCount; section++) {
    reader.string();
    reader.bytes(8);
    const [size, type] = [reader.long(), reader.byte() & 0x3f];
    reader.bytes(13);
    if (!SECTIONS_WITH_DATA.includes(type)) continue;
    reader.bytes(size);
    for (let count = reader.long(); count > 0; count--) {
      reader.bytes(8);
      const place = starts.get(section)! + reader.long();
      reader.bytes(8);
      const [kind, expression] = [KINDS[reader.byte()]!, reader.bytes(reader.long())];
      const isSimple = expression[0] === PUSH_SYMBOL && SIMPLE_LENGTHS.includes(expression.length);
      const isOneLabel = isSimple && expression[5] !== PUSH_SYMBOL;
      patches.push({ place, kind, label: isOneLabel ? names[expression.readInt32LE(1)] : undefined });
    }
  }
  return patches;
}
