const BYTES = Int32Array.BYTES_PER_ELEMENT;

/** Room for about a dozen battles. A battle that is kept holds on to its whole slab, so it is small. */
const SLAB_BYTES = 16 * 1024;

let slab = new ArrayBuffer(0);
let used = 0;

/** Zeroed cells, never handed out twice. An array with a buffer of its own costs more than the rest of a clone. */
export function allocateCells(count: number): Int32Array {
  const bytes = count * BYTES;
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(SLAB_BYTES, bytes));
    used = 0;
  }
  used += bytes;
  return new Int32Array(slab, used - bytes, count);
}

/** Part of `cells` as an array of its own. `subarray` is several times slower. */
export function blockOf({ buffer, byteOffset }: Int32Array, start: number, count: number): Int32Array {
  return new Int32Array(buffer, byteOffset + start * BYTES, count);
}
