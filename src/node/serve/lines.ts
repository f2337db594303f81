const NEWLINE = 0x0a;

/**
 * Splits a stream into lines, without their newlines. One over `limit` bytes comes out as null and is never held
 * whole, which `readline` cannot promise.
 */
export async function* readLines(input: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Buffer | null> {
  let pieces: Buffer[] = [];
  let size = 0;

  function keep(piece: Buffer): void {
    size += piece.length;
    if (size <= limit) pieces.push(piece);
  }

  function take(): Buffer | null {
    const line = size <= limit ? Buffer.concat(pieces) : null;
    pieces = [];
    size = 0;
    return line;
  }

  for await (const chunk of input) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      keep(chunk.subarray(start, end));
      yield take();
    }
    keep(chunk.subarray(start));
  }
  if (size > 0) yield take();
}
