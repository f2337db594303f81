// Four values from 0 to 255 share one cell, the first in its low byte. PP is kept so, since every switch copies it.

export const byteAt = (cell: number, index: number): number => (cell >> (index << 3)) & 0xff;

export function withByte(cell: number, index: number, byte: number): number {
  const shift = index << 3;
  return (cell & ~(0xff << shift)) | (byte << shift);
}

/** For a byte that is not zero. */
export const lessOneAt = (cell: number, index: number): number => (cell - (1 << (index << 3))) | 0;

/** One bit for each byte that is not zero. */
export function nonZeroBytes(cell: number): number {
  // The sum carries into each such byte's top bit, and the product gathers the four. No branch is left to guess.
  const tops = (((cell & 0x7f7f7f7f) + 0x7f7f7f7f) | cell) & 0x80808080;
  return Math.imul(tops >>> 7, 0x01020408) >>> 24;
}

export const packBytes = (bytes: readonly number[]): number =>
  bytes.reduce((cell, byte, at) => withByte(cell, at, byte), 0);
