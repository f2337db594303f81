/** Ends a list of species or of items. */
export const END_OF_LIST = 0xff;

/** A big-endian number, as a Pokémon's figures are stored. */
export function numberAt(bytes: Uint8Array, start: number, length = 1): number {
  return bytes.subarray(start, start + length).reduce((number, byte) => number * 0x100 + byte, 0);
}

/** The entries of a list that opens with its count and closes with an end mark. Undefined if there is no such list. */
export function listAt(bytes: Uint8Array, start: number, most: number, entrySize = 1): Uint8Array | undefined {
  const count = numberAt(bytes, start);
  const end = start + 1 + count * entrySize;
  return count <= most && bytes[end] === END_OF_LIST ? bytes.subarray(start + 1, end) : undefined;
}
