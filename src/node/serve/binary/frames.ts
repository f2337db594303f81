/** A frame is two little-endian 32-bit lengths, then that many bytes of JSON, then that many of data. */
import type { Writable } from 'node:stream';
import { Gen2Error } from '../../../data/errors.js';
import { MEGABYTE } from '../../files.js';

export const MAX_FRAME_SIZE = 4 * MEGABYTE;
const PREFIX_SIZE = 8;

export interface Frame {
  readonly json: Buffer;
  readonly data: Buffer;
}

function frameSize(prefix: Buffer): number {
  const size = prefix.readUInt32LE(0) + prefix.readUInt32LE(4);
  if (size <= MAX_FRAME_SIZE) return PREFIX_SIZE + size;
  const hint = 'With --binary, a request starts with two lengths, and is not a line.';
  throw new Gen2Error('too_large', `A request can hold ${MAX_FRAME_SIZE / MEGABYTE} MB, not ${size} bytes. ${hint}`);
}

/** It throws at a frame that is too large or cut short, since nothing then says where the next one starts. */
export async function* readFrames(input: AsyncIterable<Buffer>): AsyncGenerator<Frame> {
  let pieces: Buffer[] = [];
  let size = 0;
  let wanted = PREFIX_SIZE;
  for await (const chunk of input) {
    pieces.push(chunk);
    size += chunk.length;
    if (size < wanted) continue;
    let bytes = pieces.length === 1 ? chunk : Buffer.concat(pieces);
    while (bytes.length >= (wanted = bytes.length < PREFIX_SIZE ? PREFIX_SIZE : frameSize(bytes))) {
      const dataStart = PREFIX_SIZE + bytes.readUInt32LE(0);
      yield { json: bytes.subarray(PREFIX_SIZE, dataStart), data: bytes.subarray(dataStart, wanted) };
      bytes = bytes.subarray(wanted);
    }
    size = bytes.length;
    pieces = size === 0 ? [] : [bytes];
  }
  if (size > 0) throw new Gen2Error('invalid_request', 'The input ended in the middle of a request.');
}

/** Once it has resolved, `data` may be overwritten. */
export function writeFrame(output: Writable, json: object, data: Uint8Array = new Uint8Array()): Promise<void> {
  const head = Buffer.from(' '.repeat(PREFIX_SIZE) + JSON.stringify(json));
  head.writeUInt32LE(head.length - PREFIX_SIZE, 0);
  head.writeUInt32LE(data.length, 4);
  return new Promise((resolve, reject) => {
    output.cork();
    output.write(head);
    output.write(data, (error) => (error ? reject(error) : resolve()));
    output.uncork();
  });
}
